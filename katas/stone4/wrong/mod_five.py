def winnerSquareGame(n):
    return n % 5 not in (0, 2)
