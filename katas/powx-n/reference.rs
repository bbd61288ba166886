impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let mut base = if n < 0 { 1.0 / x } else { x };
        // Unsigned, since the lowest i32 has no opposite.
        let mut exponent = n.unsigned_abs();
        let mut result = 1.0;
        // Each round keeps result * base^exponent equal to the answer.
        while exponent > 0 {
            if exponent & 1 == 1 {
                result *= base;
            }
            base *= base;
            exponent >>= 1;
        }
        result
    }
}
