use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = HashMap::new();
        for task in tasks {
            *counts.entry(task).or_insert(0) += 1;
        }
        let mut waiting: BinaryHeap<i32> = counts.into_values().collect();
        let mut slots = 0;
        while !waiting.is_empty() {
            let running: Vec<i32> =
                (0..=n).map_while(|_| waiting.pop()).collect();
            waiting.extend(
                running
                    .iter()
                    .filter(|&&count| count > 1)
                    .map(|count| count - 1),
            );
            // The last round ends with its last job.
            slots +=
                if waiting.is_empty() { running.len() as i32 } else { n + 1 };
        }
        slots
    }
}
