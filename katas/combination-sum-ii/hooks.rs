/// Items that are small beside the target, so that there are several ways.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let top = if size > 30 { rng.pick(&[30, 50]) } else { rng.pick(&[3, 6, 12]) };
    let candidates: Vec<i32> = (0..size.min(100)).map(|_| rng.int(1, top)).collect();
    let most = candidates.iter().sum::<i32>().min(30);
    (candidates, rng.int(most / 3 + 1, most))
}

fn all_ones(_: &mut Rng, _: usize) -> (Vec<i32>, i32) {
    (vec![1; 100], 30)
}
