/// Overlapping groups, in which one card may then be changed, or two moved apart.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let group =
        if size > 100 { rng.pick(&[2, 5, size / 20, size / 2]) } else { rng.int(2, 4).min(size) };
    let base = rng.pick(&[1, 1, 1, 999_900_000]);
    let spread = rng.pick(&[2, 4, size as i32]);
    let firsts = (0..size / group).map(|_| base + rng.int(0, spread));
    let mut hand: Vec<i32> = firsts.flat_map(|first| first..first + group as i32).collect();
    rng.shuffle(&mut hand);
    let last = hand.len() - 1;
    match rng.below(6) {
        0 => hand[0] += rng.pick(&[-1, 1, group as i32]),
        1 => hand[0] = hand[last],
        2 => (hand[0], hand[last]) = (hand[0] - 1, hand[last] + 1),
        _ => {}
    }
    (hand, group as i32)
}

fn one_group(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    (rng.sample(size, 1, size as i32), size as i32)
}
