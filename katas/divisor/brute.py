def divisorGame(n: int) -> bool:
    return any(not divisorGame(n - x) for x in range(1, n) if n % x == 0)
