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
            // The commonest kinds go first; rare ones can fill later gaps.
            let mut running = Vec::new();
            while running.len() <= n as usize {
                let Some(count) = waiting.pop() else { break };
                running.push(count);
            }
            let jobs = running.len() as i32;
            for count in running {
                if count > 1 {
                    waiting.push(count - 1);
                }
            }
            // The last round ends with its last job.
            slots += if waiting.is_empty() { jobs } else { n + 1 };
        }
        slots
    }
}
