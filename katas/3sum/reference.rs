impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for (i, &first) in nums.iter().enumerate() {
            if i > 0 && first == nums[i - 1] {
                continue;
            }
            let (mut left, mut right) = (i + 1, nums.len() - 1);
            while left < right {
                // Sorted, so a miss rules out one end for good.
                let total = first + nums[left] + nums[right];
                if total < 0 {
                    left += 1;
                } else if total > 0 {
                    right -= 1;
                } else {
                    let second = nums[left];
                    triples.push(vec![first, second, nums[right]]);
                    while left < right && nums[left] == second {
                        left += 1;
                    }
                }
            }
        }
        triples
    }
}
