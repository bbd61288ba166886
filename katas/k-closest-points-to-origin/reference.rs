use std::collections::BinaryHeap;

impl Solution {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut nearest = BinaryHeap::new();
        for point in points {
            nearest.push((point[0] * point[0] + point[1] * point[1], point));
            if nearest.len() > k as usize {
                nearest.pop();
            }
        }
        nearest.into_iter().map(|(_, point)| point).collect()
    }
}
