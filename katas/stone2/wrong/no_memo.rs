fn share(piles: &[i32], m: usize) -> i32 {
    let replies = (1..=piles.len().min(2 * m)).map(|x| share(&piles[x..], m.max(x)));
    piles.iter().sum::<i32>() - replies.min().unwrap_or(0)
}

fn stone_game_ii(piles: Vec<i32>) -> i32 {
    share(&piles, 1)
}
