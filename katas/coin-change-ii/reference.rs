impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let amount = amount as usize;
        let mut ways = vec![0i32; amount + 1];
        ways[0] = 1;
        // Coins go on the outside, so each handful is built in one order.
        for coin in coins {
            let coin = coin as usize;
            for total in coin..=amount {
                // A count that is no part of the answer may overflow.
                ways[total] = ways[total].saturating_add(ways[total - coin]);
            }
        }
        ways[amount]
    }
}
