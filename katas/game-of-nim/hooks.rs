/// Half of the positions get a last pile that makes them lost.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let mut piles: Vec<i32> = (1..size.clamp(2, 7)).map(|_| rng.int(1, 7)).collect();
    let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
    piles.push(if nim_sum != 0 && rng.chance(0.5) { nim_sum } else { rng.int(1, 7) });
    rng.shuffle(&mut piles);
    (piles,)
}
