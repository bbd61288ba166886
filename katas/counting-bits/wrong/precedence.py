def countBits(n):
    ones = [0]
    for i in range(1, n + 1):
        ones.append(ones[i >> 1] + i & 1)
    return ones
