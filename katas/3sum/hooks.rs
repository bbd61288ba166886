/// Values around zero; in long lists they are spread out, to keep the answer short.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let reach =
        if size > 200 { 100_000 } else { rng.pick(&[2, 3, 5, 8, size as i32, 3 * size as i32]) };
    ((0..size.max(3)).map(|_| rng.int(-reach, reach)).collect(),)
}

fn all_zeros(_rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    (vec![0; size.max(3)],)
}
