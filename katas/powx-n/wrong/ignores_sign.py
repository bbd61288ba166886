def myPow(x, n):
    if n == 0:
        return 1.0
    half = myPow(x, abs(n) // 2)
    return half * half * (x if n % 2 else 1)
