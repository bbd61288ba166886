impl Solution {
    pub fn reverse_bits(mut n: i32) -> i32 {
        let mut reversed = 0;
        for _ in 0..32 {
            reversed = (reversed << 1) | (n & 1);
            n >>= 1;
        }
        reversed
    }
}
