def stoneGameIX(stones):
    return {1, 2} <= {stone % 3 for stone in stones}
