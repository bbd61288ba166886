def climbStairs(n):
    return 1 if n < 2 else climbStairs(n - 1) + climbStairs(n - 2)
