impl Solution {
    pub fn reverse(x: i32) -> i32 {
        let (mut rest, mut result) = (x, 0_i32);
        while rest != 0 {
            // Digits keep the sign of x, so x never needs negating.
            let digit = rest % 10;
            rest /= 10;
            // Test first: afterwards, it would have overflowed already.
            if result.abs() > (i32::MAX - digit.abs()) / 10 {
                return 0;
            }
            result = result * 10 + digit;
        }
        result
    }
}
