impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut cheapest, mut best) = (prices[0], 0);
        for price in prices {
            cheapest = cheapest.min(price);
            // To sell today, the day to have bought is the cheapest yet.
            best = best.max(price - cheapest);
        }
        best
    }
}
