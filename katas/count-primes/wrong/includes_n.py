def countPrimes(n):
    crossed = {multiple for p in range(2, isqrt(n) + 1) for multiple in range(p * p, n + 1, p)}
    return max(0, n - 1 - len(crossed))
