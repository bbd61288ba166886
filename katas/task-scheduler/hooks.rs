/// A wait close to the number of kinds, where idle slots just appear or just vanish.
fn generate(rng: &mut Rng, size: usize) -> (Vec<char>, usize) {
    let kinds = rng.int(1, (size / 2 + 1).min(26));
    let tasks = rng.string(size.min(10_000), &"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[..kinds]);
    (tasks.chars().collect(), rng.int(kinds / 3, kinds + 1))
}
