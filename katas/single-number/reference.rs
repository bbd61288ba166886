impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        // A value's second copy undoes its first, wherever it stands.
        nums.into_iter().fold(0, |unpaired, number| unpaired ^ number)
    }
}
