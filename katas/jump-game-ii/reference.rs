impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut level_end, mut farthest) = (0, 0, 0);
        for i in 0..nums.len() - 1 {
            farthest = farthest.max(i + nums[i] as usize);
            // This level is used up, so going on costs one more jump.
            if i == level_end {
                jumps += 1;
                level_end = farthest;
            }
        }
        jumps
    }
}
