def win(n: int) -> bool:
    return not all(win(n - take) for take in (4, 3, 1) if take <= n)
