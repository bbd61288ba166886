def uniquePaths(m, n):
    return comb(m + n, m)
