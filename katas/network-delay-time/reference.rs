use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut links = vec![Vec::new(); n as usize + 1];
        for link in times {
            links[link[0] as usize].push((link[1] as usize, link[2]));
        }
        let mut settled = HashSet::new();
        let mut arrivals = BinaryHeap::from([Reverse((0, k as usize))]);
        while let Some(Reverse((time, node))) = arrivals.pop() {
            // Every other arrival is no earlier, so none can beat this one.
            if !settled.insert(node) {
                continue;
            }
            if settled.len() == n as usize {
                return time;
            }
            for &(target, delay) in &links[node] {
                arrivals.push(Reverse((time + delay, target)));
            }
        }
        -1
    }
}
