fn search(
    nums: &[i32],
    used: &mut [bool],
    path: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    if path.len() == nums.len() {
        found.push(path.clone());
        return;
    }
    // Always from 0: an earlier number may well come later.
    for (i, &number) in nums.iter().enumerate() {
        if used[i] {
            continue;
        }
        used[i] = true;
        path.push(number);
        search(nums, used, path, found);
        path.pop();
        used[i] = false;
    }
}

impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        let mut used = vec![false; nums.len()];
        search(&nums, &mut used, &mut Vec::new(), &mut found);
        found
    }
}
