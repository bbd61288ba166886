impl Solution {
    pub fn can_i_win(max_choosable_integer: i32, desired_total: i32) -> bool {
        let top = max_choosable_integer;
        if top * (top + 1) / 2 < desired_total {
            return false;
        }
        wins(top, 0, desired_total, &mut vec![None; 1 << top])
    }
}

fn wins(top: i32, used: usize, left: i32, memo: &mut [Option<bool>]) -> bool {
    // The set of used numbers fixes left, so it is the whole state.
    if let Some(known) = memo[used] {
        return known;
    }
    let won = (1..=top).rev().any(|number| {
        let bit = 1 << (number - 1);
        used & bit == 0
            && (number >= left || !wins(top, used | bit, left - number, memo))
    });
    memo[used] = Some(won);
    won
}
