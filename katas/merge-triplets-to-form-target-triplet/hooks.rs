/// Numbers just below, at and just above the target's.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, Vec<i32>) {
    let target = rng.ints(3, 2, 1_000);
    let mut near = |number: &i32| (number + rng.pick(&[-2, -1, -1, 0, 0, 0, 1])).clamp(1, 1_000);
    ((0..size).map(|_| target.iter().map(&mut near).collect()).collect(), target)
}

fn last_decides(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, Vec<i32>) {
    let mut triplets: Vec<Vec<i32>> =
        (1..size).map(|_| vec![rng.int(1, 90), rng.int(1, 90), rng.int(1, 89)]).collect();
    triplets.push(vec![1, 1, 90]);
    (triplets, vec![90; 3])
}
