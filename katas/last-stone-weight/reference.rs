use std::collections::BinaryHeap;

impl Solution {
    pub fn last_stone_weight(stones: Vec<i32>) -> i32 {
        let mut heap = BinaryHeap::from(stones);
        while heap.len() > 1 {
            // A stone of weight 0 stands for none.
            let rest = heap.pop().unwrap() - heap.pop().unwrap();
            heap.push(rest);
        }
        heap.pop().unwrap()
    }
}
