def getSum(a, b):
    while b:
        a, b = a ^ b, (a & b) << 1
    return a
