/// Coins on the scale of the amount: spread out, or so close that a search cannot prune.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let amount = rng.int(size - size / 10, size).min(10_000) as i32;
    let count = if size > 1_000 { 12 } else { rng.pick(&[1, 2, 2, 3, 3, 4, 4, 6]) };
    let top = (amount / rng.pick(&[1, 2, 3, 24])).max(8);
    let low = if rng.chance(0.4) { (top - 12).max(2) } else { 1 };
    (rng.sample(count, low, top), amount)
}
