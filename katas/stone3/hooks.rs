/// Close games: the first stone often brings Alice's lead to within one of a tie.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let top = rng.pick(&[2, 5, 20, 1_000]);
    let mut stones: Vec<i32> = (0..size).map(|_| rng.int(-top, top)).collect();
    let mut leads = [0; 3];
    for i in (0..size).rev() {
        let take =
            |count: usize| stones[i..size.min(i + count)].iter().sum::<i32>() - leads[count - 1];
        leads = [take(1).max(take(2)).max(take(3)), leads[0], leads[1]];
    }
    if rng.chance(0.7) {
        stones[0] = (stones[0] - leads[0] + rng.int(-1, 1)).clamp(-1_000, 1_000);
    }
    (stones,)
}
