def divisorGame(n):
    wins = [False] * 1000
    for i in range(2, n + 1):
        wins[i] = any(not wins[i - x] for x in range(1, isqrt(i) + 1) if i % x == 0)
    return wins[n]
