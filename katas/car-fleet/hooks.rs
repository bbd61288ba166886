/// Short roads and low speeds make ties; long ones make large products.
fn generate(rng: &mut Rng, size: usize) -> (usize, Vec<usize>, Vec<i32>) {
    let target = if rng.chance(0.2) { 1_000_000 } else { rng.int(size, 3 * size + 4) };
    let fastest = rng.pick(&[2, 4, 9, 1_000_000]);
    (target, rng.sample(size, 0, target - 1), (0..size).map(|_| rng.int(1, fastest)).collect())
}

fn all_apart(rng: &mut Rng, size: usize) -> (i32, Vec<i32>, Vec<i32>) {
    let position = rng.sample(size, 0, 999_999);
    let speed = position.iter().map(|start| start + 1).collect();
    (1_000_000, position, speed)
}
