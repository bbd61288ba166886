fn most_at_once(intervals: &[(i32, i32)]) -> i32 {
    let mut events = Vec::new();
    for &(start, end) in intervals {
        events.extend([(start, 1), (end, -1)]);
    }
    // On a tie -1 sorts first, so intervals that touch do not overlap.
    events.sort_unstable();
    let (mut running, mut most) = (0, 0);
    for (_, change) in events {
        running += change;
        most = most.max(running);
    }
    most
}
