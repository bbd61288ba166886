use std::collections::HashMap;

fn splits_into_runs(mut cards: Vec<i32>, size: i32) -> bool {
    let mut left = HashMap::new();
    for &card in &cards {
        *left.entry(card).or_insert(0) += 1;
    }
    cards.sort_unstable();
    for first in cards {
        if left[&first] == 0 {
            continue;
        }
        // The smallest card has no choice: it must begin a run.
        for card in first..first + size {
            match left.get_mut(&card) {
                Some(count) if *count > 0 => *count -= 1,
                _ => return false,
            }
        }
    }
    true
}
