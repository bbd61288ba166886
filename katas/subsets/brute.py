def subsets(nums: list[int]) -> list[list[int]]:
    return [[number for i, number in enumerate(nums) if mask >> i & 1] for mask in range(1 << len(nums))]
