fn wins(counts: [i32; 3], total: usize, is_alice: bool) -> bool {
    if counts == [0; 3] {
        return !is_alice;
    }
    (0..3).any(|kind| {
        let mut after = counts;
        after[kind] -= 1;
        after[kind] >= 0 && (total + kind) % 3 != 0 && !wins(after, total + kind, !is_alice)
    })
}

fn stone_game_ix(stones: Vec<i32>) -> bool {
    wins([0, 1, 2].map(|kind| stones.iter().filter(|&stone| stone % 3 == kind).count() as i32), 0, true)
}
