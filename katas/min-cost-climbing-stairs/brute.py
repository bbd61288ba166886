def minCostClimbingStairs(cost: list[int]) -> int:
    skips = [mask for mask in range(1 << len(cost)) if not mask & mask >> 1]
    return min(sum(price for i, price in enumerate(cost) if not mask >> i & 1) for mask in skips)
