fn num_squares(n: i32) -> i32 {
    (1..).take_while(|k| k * k <= n).map(|k| 1 + num_squares(n - k * k)).min().unwrap_or(0)
}
