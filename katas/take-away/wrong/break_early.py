def firstPlayerWins(moves, n):
    wins, seen = [], {}
    for i in range(n + 1):
        window = tuple(wins[-max(moves):])
        if window in seen:
            start = seen[window]
            return wins[start + (n - start) % (i - start)]
        seen[window] = i
        wins.append(any(not wins[i - m] for m in takewhile(lambda m: m <= i, moves)))
    return wins[n]
