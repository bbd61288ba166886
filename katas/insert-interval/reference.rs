impl Solution {
    pub fn insert(
        intervals: Vec<Vec<i32>>,
        new_interval: Vec<i32>,
    ) -> Vec<Vec<i32>> {
        let (mut start, mut end) = (new_interval[0], new_interval[1]);
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for interval in intervals {
            if interval[1] < start {
                left.push(interval);
            } else if interval[0] > end {
                right.push(interval);
            } else {
                // On neither side, so it shares a point with the new one.
                start = start.min(interval[0]);
                end = end.max(interval[1]);
            }
        }
        left.push(vec![start, end]);
        left.extend(right);
        left
    }
}
