impl Solution {
    pub fn nim_game(piles: Vec<i32>) -> bool {
        piles.into_iter().fold(0, |nim_sum, pile| nim_sum ^ pile) != 0
    }
}
