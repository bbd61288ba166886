impl Solution {
    pub fn stone_game_viii(stones: Vec<i32>) -> i32 {
        let mut prefix: i32 = stones.iter().sum();
        let mut lead = prefix;
        for stone in stones[2..].iter().rev() {
            prefix -= stone;
            // Stop before this stone, or keep the best longer move.
            lead = lead.max(prefix - lead);
        }
        lead
    }
}
