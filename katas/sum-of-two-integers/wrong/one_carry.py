def getSum(a, b):
    return (a ^ b) ^ ((a & b) << 1)
