use std::collections::HashMap;

impl Solution {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        let mut counts = HashMap::new();
        for &card in &hand {
            *counts.entry(card).or_insert(0) += 1;
        }
        hand.sort_unstable();
        for first in hand {
            // Nothing lower is left, so each of these cards begins a group.
            let groups = counts[&first];
            if groups == 0 {
                continue;
            }
            for card in first..first + group_size {
                match counts.get_mut(&card) {
                    Some(count) if *count >= groups => *count -= groups,
                    _ => return false,
                }
            }
        }
        true
    }
}
