use std::collections::HashMap;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts: HashMap<i32, usize> = HashMap::new();
        for &number in &nums {
            *counts.entry(number).or_default() += 1;
        }
        // A count is at most n, so indexing by it replaces a sort.
        let mut with_count = vec![Vec::new(); nums.len() + 1];
        // Going by nums, not the map, gives the same order on every run.
        for number in nums {
            if let Some(count) = counts.remove(&number) {
                with_count[count].push(number);
            }
        }
        let ranked = with_count.into_iter().rev().flatten();
        ranked.take(k as usize).collect()
    }
}
