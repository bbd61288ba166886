/// Only one number in seven is happy, so half of the draws go on until they find one.
fn generate(rng: &mut Rng, size: usize) -> (i32,) {
    let top = (1i64 << (2 * size).clamp(4, 31)) - 1;
    let any_will_do = rng.chance(0.5);
    loop {
        let n = rng.int(1, top as i32);
        if any_will_do || (0..10).fold(n, |n, _| step(n)) == 1 {
            return (n,);
        }
    }
}

fn step(n: i32) -> i32 {
    if n == 0 { 0 } else { (n % 10).pow(2) + step(n / 10) }
}
