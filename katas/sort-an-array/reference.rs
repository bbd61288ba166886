impl Solution {
    pub fn sort_array(mut nums: Vec<i32>) -> Vec<i32> {
        let mut spare = nums.clone();
        Self::sort(&mut nums, &mut spare);
        nums
    }

    fn sort(nums: &mut [i32], spare: &mut [i32]) {
        if nums.len() < 2 {
            return;
        }
        let middle = nums.len() / 2;
        Self::sort(&mut nums[..middle], spare);
        Self::sort(&mut nums[middle..], spare);
        spare[..middle].copy_from_slice(&nums[..middle]);
        // Once the left half is placed, the rest of the right one is already
        // where it belongs.
        let (mut left, mut right) = (0, middle);
        while left < middle {
            let slot = left + right - middle;
            if right < nums.len() && nums[right] < spare[left] {
                nums[slot] = nums[right];
                right += 1;
            } else {
                nums[slot] = spare[left];
                left += 1;
            }
        }
    }
}
