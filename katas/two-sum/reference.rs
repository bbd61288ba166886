use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut index_of = HashMap::new();
        for (index, number) in (0..).zip(nums) {
            // Look up before storing, so no position pairs with itself.
            if let Some(&earlier) = index_of.get(&(target - number)) {
                return vec![earlier, index];
            }
            index_of.insert(number, index);
        }
        unreachable!("a pair is promised")
    }
}
