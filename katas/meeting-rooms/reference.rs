impl Solution {
    pub fn can_attend_meetings(mut intervals: Vec<Vec<i32>>) -> bool {
        // In order of start, any clash shows up between two neighbours.
        intervals.sort_unstable();
        let mut pairs = intervals.iter().zip(intervals.iter().skip(1));
        pairs.all(|(earlier, later)| earlier[1] <= later[0])
    }
}
