/// The larger the exponent, the nearer the base is to 1 or -1, so that the result stays in sight.
fn generate(rng: &mut Rng, size: usize) -> (f64, i32) {
    let digits = if size <= 8 { size as u32 / 4 } else { rng.int(1, 9) };
    let n = rng.int(1, 2 * 10i32.pow(digits) + 3);
    let scale = 10i64.pow(digits + 2);
    let reach = (2 * scale / i64::from(n)).min(scale * 3 / 4);
    let x = (scale + rng.int(-reach, reach)) as f64 / scale as f64;
    (x * rng.pick(&[1.0, -1.0]), n * rng.pick(&[1, -1]))
}

fn validate(x: f64, n: i32) -> bool {
    x.abs() < 100.0 && (x != 0.0 || n > 0) && x.abs().powf(f64::from(n)) <= 10_000.0
}
