class Solution:
    def getSum(self, a: int, b: int) -> int:
        # Python's integers have no top bit for a carry to fall off.
        mask = 0xFFFFFFFF
        a, b = a & mask, b & mask
        while b:
            # XOR adds without carrying; the carries are added next.
            carry = (a & b) << 1
            a, b = a ^ b, carry & mask
        return ~(a ^ mask) if a >> 31 else a
