fn win(n: i32) -> bool {
    [1, 3, 4].iter().any(|&m| m <= n && !win(n - m))
}
