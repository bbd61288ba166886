fn search(
    nums: &[i32],
    start: usize,
    path: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    found.push(path.clone());
    for i in start..nums.len() {
        // The same value in the same place would repeat a branch.
        if i > start && nums[i] == nums[i - 1] {
            continue;
        }
        path.push(nums[i]);
        search(nums, i + 1, path, found);
        path.pop();
    }
}

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut found = Vec::new();
        search(&nums, 0, &mut Vec::new(), &mut found);
        found
    }
}
