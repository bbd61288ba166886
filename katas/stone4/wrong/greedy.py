def winnerSquareGame(n):
    moves = 0
    while n:
        n -= isqrt(n) ** 2
        moves += 1
    return moves % 2 == 1
