use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct MedianFinder {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    pub fn new() -> Self {
        Self { lower: BinaryHeap::new(), upper: BinaryHeap::new() }
    }

    pub fn add_num(&mut self, num: i32) {
        // Passing the largest up keeps all of lower at or below upper.
        self.lower.push(num);
        self.upper.push(Reverse(self.lower.pop().unwrap()));
        if self.upper.len() > self.lower.len() {
            self.lower.push(self.upper.pop().unwrap().0);
        }
    }

    pub fn find_median(&self) -> f64 {
        let low = f64::from(*self.lower.peek().unwrap());
        if self.lower.len() > self.upper.len() {
            return low;
        }
        (low + f64::from(self.upper.peek().unwrap().0)) / 2.0
    }
}
