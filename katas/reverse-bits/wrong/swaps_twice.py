def reverseBits(n):
    for i in range(32):
        if n >> i & 1 != n >> (31 - i) & 1:
            n ^= 1 << i | 1 << (31 - i)
    return n
