impl Solution {
    pub fn get_sum(mut a: i32, mut b: i32) -> i32 {
        while b != 0 {
            // XOR adds without carrying; the carries are added next.
            let carry = (a & b) << 1;
            (a, b) = (a ^ b, carry);
        }
        a
    }
}
