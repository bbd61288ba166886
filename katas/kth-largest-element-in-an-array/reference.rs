use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;

impl Solution {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        let mut k = k as usize;
        loop {
            // The standard library's only randomness is in its hashers.
            let random = RandomState::new().hash_one(0) as usize;
            let pivot = nums[random % nums.len()];
            let larger = nums.iter().filter(|&&x| x > pivot).count();
            let equal = nums.iter().filter(|&&x| x == pivot).count();
            // The counts show which part holds place k; drop the others.
            if k <= larger {
                nums.retain(|&x| x > pivot);
            } else if k <= larger + equal {
                return pivot;
            } else {
                k -= larger + equal;
                nums.retain(|&x| x < pivot);
            }
        }
    }
}
