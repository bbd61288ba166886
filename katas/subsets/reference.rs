fn search(
    nums: &[i32],
    start: usize,
    path: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    found.push(path.clone());
    for i in start..nums.len() {
        path.push(nums[i]);
        // Only later numbers may follow, so no subset comes twice.
        search(nums, i + 1, path, found);
        path.pop();
    }
}

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        search(&nums, 0, &mut Vec::new(), &mut found);
        found
    }
}
