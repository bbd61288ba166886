def myPow(x, n):
    if n < 0:
        x, n = 1 / x, -n
    result, extra = x if n > 1 else 1.0, x if n % 2 else 1.0
    while n > 1:
        result, n = result * result, n // 2
    return result * extra
