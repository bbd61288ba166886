def numSquares(n):
    return 1 + numSquares(n - isqrt(n) ** 2) if n else 0
