fn first_player_wins(moves: Vec<i32>, n: i64) -> bool {
    let mut recent = [false; 32];
    for i in 0..=n as usize {
        recent[i % 32] = moves.iter().any(|&m| m as usize <= i && !recent[(i - m as usize) % 32]);
    }
    recent[n as usize % 32]
}
