fn wins(top: i32, used: i32, left: i32) -> bool {
    (1..=top).any(|k| used >> k & 1 == 0 && (k >= left || !wins(top, used | 1 << k, left - k)))
}

fn can_i_win(top: i32, total: i32) -> bool {
    top * (top + 1) / 2 >= total && wins(top, 0, total)
}
