impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        if total % 2 == 1 {
            return false;
        }
        let half = total / 2;
        let mut can_make = vec![false; half + 1];
        can_make[0] = true;
        for number in nums {
            // Going downwards uses each item at most once.
            for sum in (number as usize..=half).rev() {
                can_make[sum] |= can_make[sum - number as usize];
            }
        }
        can_make[half]
    }
}
