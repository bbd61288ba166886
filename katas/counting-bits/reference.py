class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for i in range(1, n + 1):
            # i is i >> 1, already counted, with one more bit on the end.
            ones[i] = ones[i >> 1] + (i & 1)
        return ones
