impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed: i32 = 0;
        while x != 0 {
            // The remainder has the sign of x, so negative numbers need no
            // special case.
            match reversed
                .checked_mul(10)
                .and_then(|shifted| shifted.checked_add(x % 10))
            {
                Some(longer) => reversed = longer,
                None => return 0,
            }
            x /= 10;
        }
        reversed
    }
}
