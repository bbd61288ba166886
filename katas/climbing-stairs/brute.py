from math import comb


def climbStairs(n: int) -> int:
    return sum(comb(n - twos, twos) for twos in range(n // 2 + 1))
