impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        // To begin with, every total is made of ones.
        let mut fewest: Vec<i32> = (0..=n).collect();
        let n = n as usize;
        for root in (2..).take_while(|root| root * root <= n) {
            let square = root * root;
            // Going upwards lets a square be used again.
            for total in square..=n {
                fewest[total] = fewest[total].min(fewest[total - square] + 1);
            }
        }
        fewest[n]
    }
}
