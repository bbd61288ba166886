use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_interval(
        mut intervals: Vec<Vec<i32>>,
        queries: Vec<i32>,
    ) -> Vec<i32> {
        intervals.sort_unstable_by_key(|interval| interval[0]);
        let mut order: Vec<usize> = (0..queries.len()).collect();
        order.sort_unstable_by_key(|&index| queries[index]);
        let mut opened = BinaryHeap::new();
        let mut sizes = vec![-1; queries.len()];
        let mut i = 0;
        for index in order {
            let query = queries[index];
            while i < intervals.len() && intervals[i][0] <= query {
                let (left, right) = (intervals[i][0], intervals[i][1]);
                opened.push(Reverse((right - left + 1, right)));
                i += 1;
            }
            // Queries only rise, so an interval that has closed stays closed.
            while let Some(&Reverse((size, right))) = opened.peek() {
                if right >= query {
                    sizes[index] = size;
                    break;
                }
                opened.pop();
            }
        }
        sizes
    }
}
