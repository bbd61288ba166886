def hammingWeight(n):
    return sum(n & (1 << bit) == 1 for bit in range(32))
