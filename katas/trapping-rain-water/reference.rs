impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let (mut level, mut water) = (0, 0);
        while left < right {
            let lower = height[left].min(height[right]);
            // Both sides have a wall at least this high.
            level = level.max(lower);
            water += level - lower;
            if height[left] < height[right] {
                left += 1;
            } else {
                right -= 1;
            }
        }
        water
    }
}
