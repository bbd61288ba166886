/// The letters in use drift along a shuffled alphabet, so that there are several pieces.
fn generate(rng: &mut Rng, size: usize) -> (String,) {
    let letters = rng.sample(26, b'a', b'z');
    let drift = rng.int(3, 12) as f64 / size as f64;
    let mut first = 0;
    let mut letter = || {
        if rng.chance(drift) {
            first = (first + rng.int(1, 3)).min(23);
        }
        letters[first + rng.below(3)] as char
    };
    ((0..size).map(|_| letter()).collect(),)
}
