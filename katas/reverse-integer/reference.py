class Solution:
    def reverse(self, x: int) -> int:
        limit = 2**31 - 1
        # divmod rounds down, which would garble a negative number's digits.
        rest, result = abs(x), 0
        while rest != 0:
            rest, digit = divmod(rest, 10)
            # Test first: afterwards, it would have overflowed already.
            if result > (limit - digit) // 10:
                return 0
            result = result * 10 + digit
        return -result if x < 0 else result
