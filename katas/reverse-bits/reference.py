class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        # All 32 rounds, even once n is 0: the zeros in front count.
        for _ in range(32):
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
