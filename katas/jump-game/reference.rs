impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut reach = 0;
        for (i, &jump) in nums.iter().enumerate() {
            // Every earlier jump is counted in reach, so nothing gets here.
            if i > reach {
                return false;
            }
            reach = reach.max(i + jump as usize);
        }
        true
    }
}
