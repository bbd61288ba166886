def win(n):
    wins = [False] * 100_000
    for i in range(1, n + 1):
        wins[i] = any(not wins[i - m] for m in (1, 3, 4) if m <= i)
    return wins[n]
