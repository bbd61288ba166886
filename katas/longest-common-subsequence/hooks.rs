fn unrelated(rng: &mut Rng, _: usize) -> (String, String) {
    (rng.string(100, "abc"), rng.string(100, "xyz"))
}
