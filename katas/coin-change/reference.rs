impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let impossible = amount + 1;
        let amount = amount as usize;
        let mut fewest = vec![impossible; amount + 1];
        fewest[0] = 0;
        for coin in coins {
            // Going upwards lets a coin be used again.
            for total in coin as usize..=amount {
                fewest[total] =
                    fewest[total].min(fewest[total - coin as usize] + 1);
            }
        }
        if fewest[amount] == impossible { -1 } else { fewest[amount] }
    }
}
