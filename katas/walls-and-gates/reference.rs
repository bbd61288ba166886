use std::collections::VecDeque;

const EMPTY: i32 = i32::MAX;

/// One less than 0 wraps to a huge index, which fails the bounds check.
fn around(r: usize, c: usize) -> [(usize, usize); 4] {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(r + 1, c), (up, c), (r, c + 1), (r, left)]
}

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let mut queue: VecDeque<_> = (0..rows)
            .flat_map(|r| (0..columns).map(move |c| (r, c)))
            .filter(|&(r, c)| rooms[r][c] == 0)
            .collect();
        while let Some((r, c)) = queue.pop_front() {
            for (y, x) in around(r, c) {
                if y < rows && x < columns && rooms[y][x] == EMPTY {
                    // Nearer cells leave the queue first, so this is final.
                    rooms[y][x] = rooms[r][c] + 1;
                    queue.push_back((y, x));
                }
            }
        }
    }
}
