/// Any count of digits, or ten whose reverse is near the limit.
fn generate(rng: &mut Rng, size: usize) -> (i64,) {
    let reach = 10i64.pow(rng.int(2, 9));
    let mut x = rng.int(0, reach);
    if size > 8 {
        let target = (i64::from(i32::MAX) + rng.int(-reach, reach)) / 10 * 10 + 1;
        x = target.to_string().bytes().rev().fold(0, |x, digit| x * 10 + i64::from(digit - b'0'));
    }
    (x * rng.pick(&[-1, 1]),)
}
