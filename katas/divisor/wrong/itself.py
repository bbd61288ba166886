def divisorGame(n):
    wins = [False] * (n + 1)
    for i in range(1, n + 1):
        wins[i] = any(not wins[i - x] for x in range(1, i + 1) if i % x == 0)
    return wins[n]
