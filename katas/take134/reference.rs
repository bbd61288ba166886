impl Solution {
    pub fn win(n: i32) -> bool {
        let n = n as usize;
        let mut wins = vec![false; n + 1];
        for heap in 1..=n {
            // One move that leaves a losing heap is enough.
            wins[heap] = [1, 3, 4]
                .iter()
                .any(|&take| take <= heap && !wins[heap - take]);
        }
        wins[n]
    }
}
