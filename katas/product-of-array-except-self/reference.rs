impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut products = vec![1; nums.len()];
        let mut before = 1;
        for i in 0..nums.len() {
            products[i] = before;
            before *= nums[i];
        }
        let mut after = 1;
        for i in (0..nums.len()).rev() {
            products[i] *= after;
            after *= nums[i];
        }
        products
    }
}
