impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let k = k as usize;
        let mut window: i32 = nums[..k].iter().sum();
        let mut best = window;
        for i in k..nums.len() {
            // One item enters and one leaves; the rest are shared.
            window += nums[i] - nums[i - k];
            best = best.max(window);
        }
        f64::from(best) / k as f64
    }
}
