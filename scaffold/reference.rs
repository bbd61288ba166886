impl Solution {
    pub fn largest_gap(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0)
    }
}
