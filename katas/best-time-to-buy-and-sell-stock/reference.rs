impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut cheapest, mut best) = (prices[0], 0);
        for price in prices {
            cheapest = cheapest.min(price);
            best = best.max(price - cheapest);
        }
        best
    }
}
