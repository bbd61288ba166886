def myPow(x: float, n: int) -> float:
    return x**n
