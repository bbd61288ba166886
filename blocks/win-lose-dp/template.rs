fn first_player_wins(n: usize, moves: &[usize]) -> bool {
    let mut wins = vec![false; n + 1];
    for heap in 1..=n {
        // One move that leaves a losing heap is enough.
        let good = |&take: &usize| take <= heap && !wins[heap - take];
        wins[heap] = moves.iter().any(good);
    }
    wins[n]
}
