def isHappy(n: int) -> bool:
    # Values stay below 1,000, so that many steps meet every one that will ever come.
    for _ in range(1000):
        n = sum(int(digit) ** 2 for digit in str(n))
    return n == 1
