use std::cmp::Reverse;

impl Solution {
    pub fn stone_game_vi(
        alice_values: Vec<i32>,
        bob_values: Vec<i32>,
    ) -> i32 {
        let mut stones: Vec<(i32, i32)> =
            alice_values.into_iter().zip(bob_values).collect();
        stones.sort_unstable_by_key(|&(alice, bob)| Reverse(alice + bob));
        let alice: i32 = stones.iter().step_by(2).map(|stone| stone.0).sum();
        let bob: i32 =
            stones.iter().skip(1).step_by(2).map(|stone| stone.1).sum();
        (alice - bob).signum()
    }
}
