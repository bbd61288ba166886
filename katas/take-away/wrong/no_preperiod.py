def firstPlayerWins(moves, n):
    wins, seen = [], {}
    for i in range(n + 1):
        window = tuple(wins[-max(moves):])
        if window in seen:
            return wins[n % (i - seen[window])]
        seen[window] = i
        wins.append(any(m <= i and not wins[i - m] for m in moves))
    return wins[n]
