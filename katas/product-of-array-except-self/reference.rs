impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        // Only the answers are promised to fit, and wrapping keeps those.
        let mut products = vec![1; nums.len()];
        let mut before = 1i32;
        for i in 0..nums.len() {
            products[i] = before;
            before = before.wrapping_mul(nums[i]);
        }
        let mut after = 1i32;
        for i in (0..nums.len()).rev() {
            products[i] = products[i].wrapping_mul(after);
            after = after.wrapping_mul(nums[i]);
        }
        products
    }
}
