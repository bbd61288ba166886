fn ranks(word: &str, order: &str) -> Vec<Option<usize>> {
    word.chars().map(|letter| order.find(letter)).collect()
}

/// Words sorted by a hidden order, of which two may then be swapped.
fn generate(rng: &mut Rng, size: usize) -> (Vec<String>,) {
    let count = if size > 30 { 26 } else { rng.int(2, 7) };
    let order: String = rng.sample(count, b'a', b'z').into_iter().map(char::from).collect();
    let longest = rng.pick(&[2, 3, 4, size.min(100)]);
    let mut words: Vec<String> = Vec::new();
    for _ in 0..size.min(100) {
        let length = rng.int(1, longest);
        let mut word = rng.string(length, &order);
        if let Some(earlier) = words.last() {
            let shared = rng.int(0, length.min(earlier.len()));
            word.replace_range(..shared, &earlier[..shared]);
        }
        words.push(word);
    }
    words.sort_by_cached_key(|word| ranks(word, &order));
    if words.len() > 1 && rng.chance(0.3) {
        let at = rng.int(1, words.len() - 1);
        words.swap(at, at - 1);
    }
    (words,)
}

fn check(words: Vec<String>, expected: &str, actual: &str) -> bool {
    actual.len() == expected.len()
        && expected.chars().all(|letter| actual.contains(letter))
        && (expected.is_empty() || words.is_sorted_by_key(|word| ranks(word, actual)))
}
