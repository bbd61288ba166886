def countBits(n):
    ones = [0] * (n + 1)
    ones[1] = 1
    for i in range(2, n + 1):
        ones[i] = ones[i // 2] + i % 2
    return ones
