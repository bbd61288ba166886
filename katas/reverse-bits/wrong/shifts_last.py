def reverseBits(n):
    result = 0
    for _ in range(32):
        result, n = (result | n & 1) << 1, n >> 1
    return result
