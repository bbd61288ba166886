impl Solution {
    pub fn predict_the_winner(nums: Vec<i32>) -> bool {
        let n = nums.len();
        // In round i, lead[j] is the mover's lead on items i to j.
        let mut lead = nums.clone();
        for i in (0..n).rev() {
            for j in i + 1..n {
                // The opponent's lead on what is left counts against you.
                lead[j] = (nums[i] - lead[j]).max(nums[j] - lead[j - 1]);
            }
        }
        lead[n - 1] >= 0
    }
}
