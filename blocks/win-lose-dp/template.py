def first_player_wins(n: int, moves: list[int]) -> bool:
    wins = [False] * (n + 1)
    for heap in range(1, n + 1):
        # One move that leaves a losing heap is enough.
        wins[heap] = any(
            not wins[heap - move] for move in moves if move <= heap
        )
    return wins[n]
