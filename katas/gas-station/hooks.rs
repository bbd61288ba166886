/// The costs are the fuel in another order, so that the totals are equal or differ by one.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, Vec<i32>) {
    let top = if size > 30 { 9_999 } else { rng.pick(&[3, 9, 30]) };
    let mut gas: Vec<i32> = (0..size).map(|_| rng.int(0, top)).collect();
    let mut cost = gas.clone();
    rng.shuffle(&mut cost);
    match rng.below(6) {
        0 => cost[rng.below(size)] += 1,
        1 => gas[rng.below(size)] += 1,
        _ => {}
    }
    (gas, cost)
}

/// A long, slow gain, a steep loss, and then the one station that pays for it.
fn late_failure(_: &mut Rng, _: usize) -> (Vec<i32>, Vec<i32>) {
    let gas = [vec![2; 90_000], vec![0; 10], vec![10_000]];
    let cost = [vec![1; 90_000], vec![10_000; 10], vec![0]];
    (gas.concat(), cost.concat())
}

fn validate(gas: &[i32], cost: &[i32]) -> bool {
    let n = gas.len();
    // Going backwards round two laps finds the fuel that each station needs beforehand.
    let (mut needed, mut starts) = (0i64, 0);
    for i in (0..2 * n).rev() {
        needed = (needed + i64::from(cost[i % n] - gas[i % n])).max(0);
        starts += usize::from(i < n && needed == 0);
    }
    starts <= 1
}
