fn divisor_game(n: i32) -> bool {
    (1..n).any(|x| n % x == 0 && !divisor_game(n - x))
}
