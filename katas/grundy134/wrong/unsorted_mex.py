def grundy(n):
    g = [0] * (n + 1)
    for i in range(1, n + 1):
        for m in (1, 3, 4):
            if m <= i and g[i - m] == g[i]:
                g[i] += 1
    return g[n]
