/// Shuffles of a few words, some with one letter changed.
fn generate(rng: &mut Rng, size: usize) -> (Vec<String>,) {
    let alphabet = rng.pick(&["ab", "abcd", "xyz", "abcdefghijklmnopqrstuvwxyz"]);
    let longest = if size > 100 { 30 } else { size };
    let base = |rng: &mut Rng| {
        let length = rng.int(0, longest);
        rng.string(length, alphabet).into_bytes()
    };
    let bases: Vec<Vec<u8>> = (0..1 + size / 3).map(|_| base(rng)).collect();
    let word = |_| {
        let mut letters = rng.pick(&bases);
        if !letters.is_empty() && rng.chance(0.2) {
            letters[0] = rng.pick(alphabet.as_bytes());
        }
        rng.shuffle(&mut letters);
        String::from_utf8(letters).unwrap()
    };
    ((0..size.min(10_000)).map(word).collect(),)
}
