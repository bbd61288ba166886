def countPrimes(n):
    crossed = {multiple for p in range(2, isqrt(n)) for multiple in range(p * p, n, p)}
    return max(0, n - 2 - len(crossed))
