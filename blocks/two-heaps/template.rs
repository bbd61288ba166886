use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
struct Halves {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl Halves {
    fn add(&mut self, number: i32) {
        // Passing the largest up keeps all of lower at or below upper.
        self.lower.push(number);
        self.upper.push(Reverse(self.lower.pop().unwrap()));
        if self.upper.len() > self.lower.len() {
            self.lower.push(self.upper.pop().unwrap().0);
        }
    }
}
