def myPow(x, n):
    result = 1.0
    for _ in range(abs(n)):
        result *= x if n > 0 else 1 / x
    return result
