/// Few changes, so that the window has to move.
fn generate(rng: &mut Rng, size: usize) -> (String, usize) {
    let alphabet = rng.pick(&["AB", "ABZ", "AAAB", "WXYZ", "AABCDE", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);
    (rng.string(size, alphabet), rng.int(0, size / 4))
}

fn long_windows(rng: &mut Rng, size: usize) -> (String, usize) {
    (rng.string(size, "ABCZ"), size / 3)
}
