impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total: i32 = nums.iter().sum();
        if total % 2 == 1 {
            return false;
        }
        let half = total as usize / 2;
        let mut can_make = vec![false; half + 1];
        can_make[0] = true;
        for number in nums {
            let number = number as usize;
            // Going downwards uses each item at most once.
            for amount in (number..=half).rev() {
                can_make[amount] |= can_make[amount - number];
            }
        }
        can_make[half]
    }
}
