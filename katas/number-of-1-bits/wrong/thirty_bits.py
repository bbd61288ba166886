def hammingWeight(n):
    return sum(n >> bit & 1 for bit in range(30))
