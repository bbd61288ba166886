/// Around 60% land, islands are at their most winding.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<char>>,) {
    let mut side = || if size < 20 { rng.int(1, size) } else { size.min(300) };
    let (rows, columns) = (side(), side());
    let land = rng.pick(&[0.3, 0.5, 0.6, 0.7]);
    let mut row = || (0..columns).map(|_| if rng.chance(land) { '1' } else { '0' }).collect();
    ((0..rows).map(|_| row()).collect(),)
}
