fn search(coins: &[i32], left: i32, used: i32, best: &mut i32) {
    if left == 0 {
        *best = used.min(*best);
    } else if let [rest @ .., coin] = coins {
        for count in (0..=left / coin).rev() {
            if used + count < *best {
                search(rest, left - count * coin, used + count, best);
            }
        }
    }
}

fn coin_change(mut coins: Vec<i32>, amount: i32) -> i32 {
    coins.sort();
    let mut best = i32::MAX;
    search(&coins, amount, 0, &mut best);
    if best == i32::MAX { -1 } else { best }
}
