fn lead_of_first_player(points: &[i32]) -> i32 {
    let n = points.len();
    // lead[right] is the mover's lead on the range left to right.
    let mut lead = points.to_vec();
    for left in (0..n).rev() {
        for right in left + 1..n {
            // The opponent's lead on what is left counts against you.
            let take_left = points[left] - lead[right];
            let take_right = points[right] - lead[right - 1];
            lead[right] = take_left.max(take_right);
        }
    }
    lead[n - 1]
}
