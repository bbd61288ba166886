def first_player_wins(n, moves):
    wins = [False] * (n + 1)
    for heap in range(1, n + 1):
        wins[heap] = any(
            not wins[heap - move] for move in moves if move <= heap
        )
    return wins[n]
