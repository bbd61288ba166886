def firstPlayerWins(moves, n):
    n %= min(moves) + max(moves)
    wins = []
    for i in range(n + 1):
        wins.append(any(m <= i and not wins[i - m] for m in moves))
    return wins[n]
