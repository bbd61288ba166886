use std::collections::{BTreeMap, HashMap};

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut missing: BTreeMap<char, usize> = words
            .iter()
            .flat_map(|word| word.chars())
            .map(|letter| (letter, 0))
            .collect();
        let mut later: HashMap<char, Vec<char>> = HashMap::new();
        for pair in words.windows(2) {
            match pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
                Some((a, b)) => {
                    later.entry(a).or_default().push(b);
                    *missing.entry(b).or_default() += 1;
                }
                None if pair[0].len() > pair[1].len() => {
                    return String::new();
                }
                None => {}
            }
        }
        let mut ready: Vec<char> = missing
            .keys()
            .copied()
            .filter(|letter| missing[letter] == 0)
            .collect();
        let mut order = String::new();
        while let Some(letter) = ready.pop() {
            order.push(letter);
            for next in later.remove(&letter).unwrap_or_default() {
                let count = missing.entry(next).or_default();
                *count -= 1;
                if *count == 0 {
                    ready.push(next);
                }
            }
        }
        if order.len() == missing.len() { order } else { String::new() }
    }
}
