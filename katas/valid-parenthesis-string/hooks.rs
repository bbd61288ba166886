/// Balanced brackets with stars for some of them, in which one symbol may then be changed.
fn generate(rng: &mut Rng, size: usize) -> (String,) {
    let mut s = String::new();
    while s.len() < size.min(99) {
        s.insert_str(rng.int(0, s.len()), rng.pick(&["()", "()", "()", "()", "(*", "*)", "*"]));
    }
    for _ in 0..rng.below(4) {
        let at = rng.below(s.len());
        s.replace_range(at..=at, &rng.string(1, "()"));
    }
    (s,)
}

fn hopeless_stars(_: &mut Rng, _: usize) -> (String,) {
    ("*".repeat(50) + &"(".repeat(26) + &"*)".repeat(12),)
}
