/// A string that keeps repeating its own beginning, so that borders nest.
fn generate(rng: &mut Rng, size: usize) -> (String,) {
    let alphabet = rng.pick(&["ab", "ab", "abz"]);
    let mut s = rng.string(1, alphabet);
    while s.len() < size {
        if rng.chance(0.6) {
            s += &rng.string(1, alphabet);
        }
        s.extend_from_within(..rng.int(1, s.len()));
    }
    s.truncate(size);
    (s,)
}

fn late_mismatch(_rng: &mut Rng, size: usize) -> (String,) {
    ("a".repeat(size - 1) + "b",)
}
