impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        // The 1s start at ones, the unread at read, and the 2s at twos.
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
                    // What comes back is unread, so read stays.
                    twos -= 1;
                    nums.swap(read, twos);
                }
            }
        }
    }
}
