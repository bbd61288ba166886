def reverseBits(n):
    result = 0
    while n:
        result, n = result << 1 | n & 1, n >> 1
    return result
