def grundy(n: int) -> int:
    return min({0, 1, 2, 3} - {grundy(n - take) for take in (1, 3, 4) if take <= n})
