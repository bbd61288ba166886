use std::collections::BTreeMap;

impl Solution {
    pub fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool {
        let mut counts = BTreeMap::new();
        for card in hand {
            *counts.entry(card).or_insert(0) += 1;
        }
        while let Some((first, groups)) = counts.pop_first() {
            if groups == 0 {
                continue;
            }
            for card in first + 1..first + group_size {
                match counts.get_mut(&card) {
                    Some(count) if *count >= groups => *count -= groups,
                    _ => return false,
                }
            }
        }
        true
    }
}
