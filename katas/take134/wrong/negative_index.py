def win(n):
    wins = [False] * (n + 5)
    for i in range(1, n + 1):
        wins[i] = not (wins[i - 1] and wins[i - 3] and wins[i - 4])
    return wins[n]
