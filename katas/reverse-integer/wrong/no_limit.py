def reverse(x):
    return int(str(abs(x))[::-1]) * (-1 if x < 0 else 1)
