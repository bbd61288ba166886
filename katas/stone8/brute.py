def stoneGameVIII(stones: list[int]) -> int:
    rows = ([sum(stones[:count]), *stones[count:]] for count in range(2, len(stones) + 1))
    return max((row[0] - stoneGameVIII(row) for row in rows), default=0)
