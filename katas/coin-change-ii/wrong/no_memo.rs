fn count(left: i32, coins: &[i32]) -> i32 {
    if left <= 0 || coins.is_empty() {
        return (left == 0) as i32;
    }
    count(left - coins[0], coins) + count(left, &coins[1..])
}

fn change(amount: i32, coins: Vec<i32>) -> i32 {
    count(amount, &coins)
}
