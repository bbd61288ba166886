class Solution:
    def myPow(self, x: float, n: int) -> float:
        base = 1 / x if n < 0 else x
        exponent = abs(n)
        result = 1.0
        # Each round keeps result * base^exponent equal to the answer.
        while exponent > 0:
            if exponent & 1:
                result *= base
            base *= base
            exponent >>= 1
        return result
