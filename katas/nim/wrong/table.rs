use std::collections::VecDeque;

fn can_win_nim(n: i32) -> bool {
    let mut last = VecDeque::from([true, true, false]);
    for _ in 0..n {
        let wins = last.contains(&false);
        last.pop_front();
        last.push_back(wins);
    }
    last[2]
}
