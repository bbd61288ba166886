def getSum(a: int, b: int) -> int:
    return a + b
