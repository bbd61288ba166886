impl Solution {
    pub fn merge(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        intervals.sort_unstable();
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for interval in intervals {
            let (start, end) = (interval[0], interval[1]);
            // In order of start, only the last one can still be reached.
            match merged.last_mut() {
                Some(last) if start <= last[1] => last[1] = last[1].max(end),
                _ => merged.push(interval),
            }
        }
        merged
    }
}
