/// About as many Os as it takes for long, winding regions.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<char>>,) {
    let mut side = || (rng.int(size - size / 3, size) + 2).min(200);
    let (rows, columns) = (side(), side());
    let mix = rng.pick(&["XO", "XXOOO", "XOO"]);
    ((0..rows).map(|_| rng.string(columns, mix).chars().collect()).collect(),)
}
