use std::cmp::Reverse;
use std::iter::zip;

impl Solution {
    pub fn stone_game_vi(
        alice_values: Vec<i32>,
        bob_values: Vec<i32>,
    ) -> i32 {
        let mut stones: Vec<_> = zip(alice_values, bob_values).collect();
        // Taking a stone gains your value and denies theirs, so both count.
        stones.sort_unstable_by_key(|&(a, b)| Reverse(a + b));
        let alice: i32 = stones.iter().step_by(2).map(|(a, _)| a).sum();
        let bob: i32 = stones[1..].iter().step_by(2).map(|(_, b)| b).sum();
        (alice - bob).signum()
    }
}
