impl Solution {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let mut events = Vec::new();
        for interval in intervals {
            events.extend([(interval[0], 1), (interval[1], -1)]);
        }
        // On a tie -1 sorts first, so a room is freed before it is needed.
        events.sort_unstable();
        let (mut running, mut most) = (0, 0);
        for (_, change) in events {
            running += change;
            most = most.max(running);
        }
        most
    }
}
