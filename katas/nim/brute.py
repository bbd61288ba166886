def canWinNim(n: int) -> bool:
    return any(not canWinNim(n - take) for take in (1, 2, 3) if take <= n)
