fn winner_square_game(n: i32) -> bool {
    (1..).take_while(|j| j * j <= n).any(|j| !winner_square_game(n - j * j))
}
