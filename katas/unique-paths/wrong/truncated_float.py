def uniquePaths(m, n):
    routes = 1.0
    for k in range(1, n):
        routes *= (m - 1 + k) / k
    return int(routes)
