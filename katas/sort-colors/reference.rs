impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        // nums[..ones] is 0s, nums[ones..read] is 1s, and nums[twos..] is 2s.
        let (mut ones, mut read, mut twos) = (0, 0, nums.len());
        while read < twos {
            match nums[read] {
                0 => {
                    nums.swap(ones, read);
                    ones += 1;
                    read += 1;
                }
                1 => read += 1,
                _ => {
                    twos -= 1;
                    nums.swap(read, twos);
                }
            }
        }
    }
}
