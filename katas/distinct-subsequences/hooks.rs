/// How often each prefix of `t` is spelt in `s`.
fn counts(s: &[u8], t: &[u8]) -> Vec<u32> {
    let mut ways = vec![0u32; t.len() + 1];
    ways[0] = 1;
    for letter in s {
        for j in (0..t.len()).rev().filter(|&j| t[j] == *letter) {
            ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
        }
    }
    ways
}

/// `t` is cut until its prefixes' and suffixes' counts fit, since a plain 32-bit table passes on LeetCode.
fn generate(rng: &mut Rng, size: usize) -> (String, String) {
    let alphabet = if size > 100 {
        "abcdefghijklmnopqrstuvwxyzABCXYZ"
    } else {
        rng.pick(&["ab", "aA", "abZ"])
    };
    let s = rng.string(size, alphabet);
    let length = rng.int(1, (size / 2 + 1).min(20));
    let mut t = rng.string(length, alphabet);
    let backwards = |text: &str| text.bytes().rev().collect::<Vec<u8>>();
    let fits = |s: &[u8], t: &[u8]| counts(s, t).iter().all(|&ways| ways <= i32::MAX as u32);
    while !fits(s.as_bytes(), t.as_bytes()) || !fits(&backwards(&s), &backwards(&t)) {
        t.pop();
    }
    (s, t)
}

/// Runs of letters in order, so that no count grows large.
fn one_spare_letter(_: &mut Rng, _: usize) -> (String, String) {
    let s: String =
        ('A'..='Z').chain('a'..='z').flat_map(|letter| [letter; 20]).take(1_000).collect();
    let t = s[1..].to_string();
    (s, t)
}

fn validate(s: &str, t: &str) -> bool {
    counts(s.as_bytes(), t.as_bytes())[t.len()] <= i32::MAX as u32
}
