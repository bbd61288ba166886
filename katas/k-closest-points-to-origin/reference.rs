use std::collections::BinaryHeap;

impl Solution {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        // The furthest is on top, ready to be dropped.
        let mut nearest = BinaryHeap::new();
        for point in points {
            let (x, y) = (point[0], point[1]);
            nearest.push((x * x + y * y, point));
            if nearest.len() > k as usize {
                nearest.pop();
            }
        }
        nearest.into_iter().map(|(_, point)| point).collect()
    }
}
