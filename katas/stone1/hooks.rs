fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let mut piles = rng.ints(size.next_multiple_of(2).min(500), 1, 500);
    if piles.iter().sum::<i32>() % 2 == 0 {
        piles[0] += if piles[0] < 500 { 1 } else { -1 };
    }
    (piles,)
}

fn validate(piles: &[i32]) -> bool {
    piles.len().is_multiple_of(2) && piles.iter().sum::<i32>() % 2 == 1
}
