def uniquePaths(m, n):
    return 1 if m == 1 or n == 1 else uniquePaths(m - 1, n) + uniquePaths(m, n - 1)
