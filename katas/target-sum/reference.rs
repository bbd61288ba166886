impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let total: i32 = nums.iter().sum();
        if target.abs() > total || (total + target) % 2 == 1 {
            return 0;
        }
        // plus - (total - plus) = target fixes the sum of the plus items.
        let plus = (total + target) as usize / 2;
        let mut ways = vec![0; plus + 1];
        ways[0] = 1;
        for number in nums {
            let number = number as usize;
            for amount in (number..=plus).rev() {
                ways[amount] += ways[amount - number];
            }
        }
        ways[plus]
    }
}
