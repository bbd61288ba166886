impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut ending_here, mut best) = (0, nums[0]);
        for number in nums {
            // A negative sum so far can only hurt, so start afresh.
            ending_here = number.max(ending_here + number);
            best = best.max(ending_here);
        }
        best
    }
}
