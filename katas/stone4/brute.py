def winnerSquareGame(n: int) -> bool:
    return any(not winnerSquareGame(n - j * j) for j in range(n, 0, -1) if j * j <= n)
