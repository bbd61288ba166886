use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_interval(
        mut intervals: Vec<Vec<i32>>,
        queries: Vec<i32>,
    ) -> Vec<i32> {
        intervals.sort_unstable_by_key(|interval| Reverse(interval[0]));
        let mut order: Vec<usize> = (0..queries.len()).collect();
        order.sort_unstable_by_key(|&index| queries[index]);
        let mut open = BinaryHeap::new();
        let mut sizes = vec![-1; queries.len()];
        for index in order {
            let query = queries[index];
            while let Some(interval) =
                intervals.pop_if(|interval| interval[0] <= query)
            {
                open.push(Reverse((
                    interval[1] - interval[0] + 1,
                    interval[1],
                )));
            }
            while open
                .peek()
                .is_some_and(|&Reverse((_, right))| right < query)
            {
                open.pop();
            }
            if let Some(&Reverse((size, _))) = open.peek() {
                sizes[index] = size;
            }
        }
        sizes
    }
}
