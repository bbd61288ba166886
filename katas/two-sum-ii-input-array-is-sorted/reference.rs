use std::cmp::Ordering;

impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut left, mut right) = (0, numbers.len() - 1);
        loop {
            let total = numbers[left] + numbers[right];
            // An end that misses with its best partner has no other.
            match total.cmp(&target) {
                Ordering::Less => left += 1,
                Ordering::Greater => right -= 1,
                Ordering::Equal => {
                    return vec![left as i32 + 1, right as i32 + 1];
                }
            }
        }
    }
}
