use std::collections::HashSet;

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        let mut seen = HashSet::new();
        // Adding fails when the number is already there.
        nums.into_iter().any(|number| !seen.insert(number))
    }
}
