/// The time is what some speed takes, give or take an hour.
fn generate(rng: &mut Rng, size: usize) -> (Vec<u64>, u64) {
    let top = if size > 1_000 { 1_000_000_000 } else { rng.pick(&[6, 20, 100, 1_000_000_000]) };
    let piles: Vec<u64> = rng.ints(size, 1, top);
    let slowed = rng.pick(&[1, 1, 3, 1_000]);
    let speed = rng.int(1, piles.iter().max().unwrap().div_ceil(slowed));
    let hours = piles.iter().map(|pile| pile.div_ceil(speed)).sum::<u64>() + rng.int(0, 2) - 1;
    (piles, hours.clamp(size as u64, 1_000_000_000))
}
