impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let amount = amount as usize;
        let mut ways = vec![0i32; amount + 1];
        ways[0] = 1;
        for coin in coins {
            for total in coin as usize..=amount {
                // Only the answer is promised to fit, and a count that does
                // not is no part of it.
                ways[total] =
                    ways[total].saturating_add(ways[total - coin as usize]);
            }
        }
        ways[amount]
    }
}
