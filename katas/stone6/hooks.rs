/// Close games: value moves between the players, which keeps the order, until the lead is about 0.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, Vec<i32>) {
    let top = if size > 30 { 100 } else { rng.pick(&[4, 9, 100]) };
    let mut stones: Vec<(i32, i32)> =
        (0..size).map(|_| (rng.int(1, top), rng.int(1, top))).collect();
    stones.sort_by_key(|(alice, bob)| -alice - bob);
    let lead: i32 = stones
        .iter()
        .enumerate()
        .map(|(turn, stone)| if turn % 2 == 0 { stone.0 } else { -stone.1 })
        .sum();
    let mut excess = lead + rng.int(-1, 1);
    rng.shuffle(&mut stones);
    for (alice, bob) in &mut stones {
        let moved = excess.clamp((*alice - 100).max(1 - *bob), (*alice - 1).min(100 - *bob));
        (*alice, *bob, excess) = (*alice - moved, *bob + moved, excess - moved);
    }
    stones.into_iter().unzip()
}
