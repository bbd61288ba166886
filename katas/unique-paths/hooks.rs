/// One side anywhere up to the size, and the other often as long as the promise allows.
fn generate(rng: &mut Rng, size: usize) -> (i32, i32) {
    let size = size.min(100) as i32;
    let m = rng.int(1, size);
    let most = (1..=size).take_while(|&n| validate(m, n)).count() as i32;
    let n = if rng.chance(0.5) { most } else { rng.int(1, most) };
    if rng.chance(0.5) { (m, n) } else { (n, m) }
}

fn validate(m: i32, n: i32) -> bool {
    let mut routes = 1;
    (1..i64::from(n)).all(|k| {
        routes = routes * (i64::from(m) - 1 + k) / k;
        routes <= 2_000_000_000
    })
}
