def rob(nums: list[int]) -> int:
    choices = [mask for mask in range(1 << len(nums)) if not mask & mask >> 1]
    return max(sum(coins for i, coins in enumerate(nums) if mask >> i & 1) for mask in choices)
