def lastStoneWeight(stones: list[int]) -> int:
    if len(stones) < 2:
        return sum(stones)
    *rest, second, first = sorted(stones)
    return lastStoneWeight(rest if first == second else [*rest, first - second])
