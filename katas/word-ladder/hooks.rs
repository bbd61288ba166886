use std::collections::HashSet;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// Up to `count` words, each one letter away from one of the `reach` words before it.
fn grow(rng: &mut Rng, count: usize, length: usize, alphabet: &str, reach: usize) -> Vec<String> {
    let mut words = vec![rng.string(length, alphabet)];
    let mut seen = HashSet::from([words[0].clone()]);
    for _ in 0..4 * count {
        let mut word = rng.pick(&words[words.len().saturating_sub(reach)..]);
        let at = rng.below(length);
        word.replace_range(at..=at, &rng.string(1, alphabet));
        if words.len() < count && seen.insert(word.clone()) {
            words.push(word);
        }
    }
    words
}

/// A ladder with side branches and short cuts, from which a word may be missing.
fn generate(rng: &mut Rng, size: usize) -> (String, String, Vec<String>) {
    let (length, alphabet, reach) =
        (rng.pick(&[2, 3, 4, 5, 10]), rng.pick(&["abz", "abcz", LETTERS]), rng.int(1, 4));
    let mut words = grow(rng, size.min(4_999) + 1, length, alphabet, reach);
    let (begin, end) = (words[0].clone(), words[words.len() - 1].clone());
    if rng.chance(0.7) {
        words.remove(0);
    }
    rng.shuffle(&mut words);
    if words.len() > 1 && rng.chance(0.4) {
        words.pop();
    }
    (begin, end, words)
}

fn most_words(rng: &mut Rng, size: usize) -> (String, String, Vec<String>) {
    let mut words = grow(rng, size, 10, LETTERS, 8);
    let (begin, end) = (words[0].clone(), words[words.len() - 1].clone());
    rng.shuffle(&mut words);
    (begin, end, words)
}

fn validate(begin_word: &str, end_word: &str, _word_list: Vec<String>) -> bool {
    begin_word != end_word
}
