use std::hash::{BuildHasher, RandomState};

impl Solution {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        let mut k = k as usize;
        // The standard library's only randomness is in its hashers.
        let random = RandomState::new();
        loop {
            let pivot =
                nums[random.hash_one(nums.len()) as usize % nums.len()];
            let larger =
                nums.iter().filter(|&&number| number > pivot).count();
            let at_least =
                nums.iter().filter(|&&number| number >= pivot).count();
            if k <= larger {
                nums.retain(|&number| number > pivot);
            } else if k <= at_least {
                return pivot;
            } else {
                k -= at_least;
                nums.retain(|&number| number < pivot);
            }
        }
    }
}
