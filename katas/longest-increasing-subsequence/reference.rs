impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        // tails[k] is the smallest end of a rising chain of k + 1 items.
        let mut tails = Vec::new();
        for number in nums {
            let at = tails.partition_point(|&tail| tail < number);
            if at == tails.len() {
                tails.push(number);
            } else {
                tails[at] = number;
            }
        }
        tails.len() as i32
    }
}
