fn winner_square_game(n: i32) -> bool {
    let mut wins = vec![false; 100_000];
    for i in 1..=n as usize {
        wins[i] = (1..).take_while(|j| j * j <= i).any(|j| !wins[i - j * j]);
    }
    wins[n as usize]
}
