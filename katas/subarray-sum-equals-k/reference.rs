use std::collections::HashMap;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut times_seen = HashMap::from([(0, 1)]);
        let (mut prefix, mut stretches) = (0, 0);
        for number in nums {
            prefix += number;
            // Each earlier prefix that is k lower starts a stretch.
            stretches += times_seen.get(&(prefix - k)).unwrap_or(&0);
            *times_seen.entry(prefix).or_default() += 1;
        }
        stretches
    }
}
