use std::collections::VecDeque;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        let mut falling: VecDeque<usize> = VecDeque::new();
        let mut maxima = Vec::new();
        for (i, &number) in nums.iter().enumerate() {
            // An older item that is no larger is never needed again.
            while falling.back().is_some_and(|&last| nums[last] <= number) {
                falling.pop_back();
            }
            falling.push_back(i);
            if falling[0] + k == i {
                falling.pop_front();
            }
            if i + 1 >= k {
                maxima.push(nums[falling[0]]);
            }
        }
        maxima
    }
}
