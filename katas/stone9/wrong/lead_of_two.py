def stoneGameIX(stones):
    c = Counter(stone % 3 for stone in stones)
    return abs(c[1] - c[2]) >= 2 if c[0] % 2 else c[1] > 0 and c[2] > 0
