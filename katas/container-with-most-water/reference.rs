impl Solution {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let mut most = 0;
        while left < right {
            let width = (right - left) as i32;
            let area = width * height[left].min(height[right]);
            most = most.max(area);
            // The lower wall can do no better with a nearer partner.
            if height[left] < height[right] {
                left += 1;
            } else {
                right -= 1;
            }
        }
        most
    }
}
