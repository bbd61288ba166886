impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut products = Vec::new();
        // Only the answers are promised to fit, and wrapping keeps those.
        let (mut before, mut after) = (1i32, 1i32);
        for &number in &nums {
            // Store first, multiply after: that leaves this number out.
            products.push(before);
            before = before.wrapping_mul(number);
        }
        for i in (0..nums.len()).rev() {
            products[i] = products[i].wrapping_mul(after);
            after = after.wrapping_mul(nums[i]);
        }
        products
    }
}
