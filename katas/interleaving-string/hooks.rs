/// A true deal, which is then often spoilt by a swap or by a wrong length.
fn generate(rng: &mut Rng, size: usize) -> (String, String, String) {
    let alphabet = rng.pick(&["ab", "ab", "abc", "awxyz"]);
    let mut s3: Vec<char> = rng.string(size.min(200), alphabet).chars().collect();
    let (mut s1, mut s2) = (String::new(), String::new());
    for &letter in &s3 {
        if s2.len() == 100 || s1.len() < 100 && rng.chance(0.5) {
            s1.push(letter);
        } else {
            s2.push(letter);
        }
    }
    let (i, j) = (rng.below(s3.len()), rng.below(s3.len()));
    match rng.below(10) {
        0..5 => s3.swap(i, j),
        5 => s3.truncate(s3.len() - 1),
        6 if s3.len() < 200 => s3.push('a'),
        _ => {}
    }
    (s1, s2, s3.into_iter().collect())
}

fn dead_end(_: &mut Rng, _: usize) -> (String, String, String) {
    let half = |count: usize, middle: &str| "a".repeat(count) + middle + &"a".repeat(count);
    (half(49, "bc"), half(50, ""), half(99, "cb"))
}
