impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut orderings = Vec::new();
        Self::extend(
            &nums,
            &mut vec![false; nums.len()],
            &mut Vec::new(),
            &mut orderings,
        );
        orderings
    }

    fn extend(
        nums: &[i32],
        used: &mut [bool],
        path: &mut Vec<i32>,
        orderings: &mut Vec<Vec<i32>>,
    ) {
        if path.len() == nums.len() {
            orderings.push(path.clone());
        }
        for i in 0..nums.len() {
            if !used[i] {
                used[i] = true;
                path.push(nums[i]);
                Self::extend(nums, used, path, orderings);
                path.pop();
                used[i] = false;
            }
        }
    }
}
