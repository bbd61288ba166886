use std::collections::HashMap;

struct DetectSquares {
    copies: HashMap<(i32, i32), i32>,
}

impl DetectSquares {
    fn new() -> Self {
        Self { copies: HashMap::new() }
    }

    fn add(&mut self, point: Vec<i32>) {
        *self.copies.entry((point[0], point[1])).or_default() += 1;
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let copies_at = |x, y| self.copies.get(&(x, y)).unwrap_or(&0);
        let mut squares = 0;
        for (&(far_x, far_y), opposite) in &self.copies {
            // The opposite corner is on a diagonal, and fixes the rest.
            if far_x != x && (far_x - x).abs() == (far_y - y).abs() {
                let others = copies_at(far_x, y) * copies_at(x, far_y);
                squares += opposite * others;
            }
        }
        squares
    }
}
