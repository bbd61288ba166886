use std::collections::{BTreeMap, HashMap};

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut missing: BTreeMap<char, usize> =
            words.concat().chars().map(|letter| (letter, 0)).collect();
        let mut later: HashMap<char, Vec<char>> = HashMap::new();
        for (first, second) in words.iter().zip(&words[1..]) {
            // The first difference ranks the words; the rest says nothing.
            let mut letters = first.chars().zip(second.chars());
            if let Some((a, b)) = letters.find(|(a, b)| a != b) {
                later.entry(a).or_default().push(b);
                *missing.entry(b).or_default() += 1;
            } else if first.len() > second.len() {
                return String::new();
            }
        }
        let mut ready: Vec<char> = missing.keys().copied().collect();
        ready.retain(|letter| missing[letter] == 0);
        let mut order = String::new();
        while let Some(letter) = ready.pop() {
            order.push(letter);
            for other in later.remove(&letter).unwrap_or_default() {
                let count = missing.entry(other).or_default();
                *count -= 1;
                if *count == 0 {
                    ready.push(other);
                }
            }
        }
        if order.len() == missing.len() { order } else { String::new() }
    }
}
