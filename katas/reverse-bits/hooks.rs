fn generate(rng: &mut Rng, size: usize) -> (i32,) {
    (rng.int(0, i32::MAX >> (16 - size.min(16))) & !1,)
}

fn validate(n: i32) -> bool {
    n % 2 == 0
}
