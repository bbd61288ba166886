fn best(prices: &[i32], day: usize, holding: bool) -> i32 {
    let Some(price) = prices.get(day) else { return 0 };
    let trade = if holding { price + best(prices, day + 2, false) } else { best(prices, day + 1, true) - price };
    trade.max(best(prices, day + 1, holding))
}

fn max_profit(prices: Vec<i32>) -> i32 {
    best(&prices, 0, false)
}
