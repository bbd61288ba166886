impl Solution {
    pub fn nim_game(piles: Vec<i32>) -> bool {
        let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
        // Every move spoils an XOR of 0; from any other, a move restores it.
        nim_sum != 0
    }
}
