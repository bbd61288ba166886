def stoneGameIX(stones):
    c = Counter(stone % 3 for stone in stones)
    return c[1] > 0 and c[2] > 0 and (c[0] % 2 == 0 or abs(c[1] - c[2]) > 2)
