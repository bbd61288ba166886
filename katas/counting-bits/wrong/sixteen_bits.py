def countBits(n):
    return [(i & 0xFF).bit_count() + (i >> 8 & 0xFF).bit_count() for i in range(n + 1)]
