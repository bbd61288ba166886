def grundy(n):
    g = [0] * (n + 1)
    for i in range(1, n + 1):
        g[i] = max(g[i - m] for m in (1, 3, 4) if m <= i) + 1
    return g[n]
