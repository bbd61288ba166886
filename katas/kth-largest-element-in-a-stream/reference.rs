use std::cmp::Reverse;
use std::collections::BinaryHeap;

struct KthLargest {
    k: usize,
    largest: BinaryHeap<Reverse<i32>>,
}

impl KthLargest {
    fn new(k: i32, nums: Vec<i32>) -> Self {
        let mut stream = Self { k: k as usize, largest: BinaryHeap::new() };
        for value in nums {
            stream.add(value);
        }
        stream
    }

    fn add(&mut self, val: i32) -> i32 {
        self.largest.push(Reverse(val));
        // A number that falls out of the top k can never come back.
        if self.largest.len() > self.k {
            self.largest.pop();
        }
        self.largest.peek().unwrap().0
    }
}
