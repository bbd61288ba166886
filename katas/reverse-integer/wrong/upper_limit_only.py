def reverse(x):
    result = int(str(abs(x))[::-1]) * (-1 if x < 0 else 1)
    return result if result < 2**31 else 0
