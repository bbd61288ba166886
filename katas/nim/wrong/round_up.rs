fn can_win_nim(n: i32) -> bool {
    (n + 3) / 4 * 4 != n
}
