impl Solution {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        // The one that ends first leaves the most room for the rest.
        intervals.sort_unstable_by_key(|interval| interval[1]);
        let (mut free_from, mut removed) = (i32::MIN, 0);
        for interval in intervals {
            let (start, end) = (interval[0], interval[1]);
            if start >= free_from {
                free_from = end;
            } else {
                removed += 1;
            }
        }
        removed
    }
}
