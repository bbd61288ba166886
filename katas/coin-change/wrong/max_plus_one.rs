fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
    let mut fewest = vec![i32::MAX; amount as usize + 1];
    fewest[0] = 0;
    for total in 1..fewest.len() {
        for &coin in coins.iter().filter(|&&coin| coin as usize <= total) {
            fewest[total] = fewest[total].min(fewest[total - coin as usize] + 1);
        }
    }
    if fewest[amount as usize] == i32::MAX { -1 } else { fewest[amount as usize] }
}
