def stoneGameV(stoneValue: list[int]) -> int:
    parts = [part for cut in range(1, len(stoneValue)) for part in (stoneValue[:cut], stoneValue[cut:])]
    return max((sum(part) + stoneGameV(part) for part in parts if 2 * sum(part) <= sum(stoneValue)), default=0)
