/// Noise with a palindrome planted in it.
fn generate(rng: &mut Rng, size: usize) -> (String,) {
    let alphabet = rng.pick(&["ab", "abc", "aA0", "abcdefgXYZ789"]);
    let mut letters: Vec<char> = rng.string(size, alphabet).chars().collect();
    let length = rng.int(1, size);
    let start = rng.int(0, size - length);
    for i in 0..length / 2 {
        letters[start + length - 1 - i] = letters[start + i];
    }
    (letters.into_iter().collect(),)
}

fn check(s: &str, expected: &str, actual: &str) -> bool {
    actual.len() == expected.len() && s.contains(actual) && actual.bytes().eq(actual.bytes().rev())
}

fn flawed(_rng: &mut Rng, size: usize) -> (String,) {
    let side = "a".repeat(size.saturating_sub(2) / 2);
    (format!("{side}bc{side}"),)
}
