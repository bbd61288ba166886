use std::collections::HashMap;

impl Solution {
    pub fn first_player_wins(moves: Vec<i32>, n: i64) -> bool {
        let n = n as usize;
        let reach: u32 = moves.iter().map(|take| 1 << (take - 1)).sum();
        let mask = (1 << moves.iter().max().unwrap()) - 1;
        // Bit k is set if the heap k + 1 below this one loses.
        let mut window = 0;
        let mut first_seen = HashMap::new();
        let mut wins = Vec::new();
        for heap in 0..=n {
            if let Some(start) = first_seen.insert(window, heap) {
                // The same window means the same results from here on.
                return wins[start + (n - start) % (heap - start)];
            }
            wins.push(window & reach != 0);
            window = (window << 1 | u32::from(!wins[heap])) & mask;
        }
        wins[n]
    }
}
