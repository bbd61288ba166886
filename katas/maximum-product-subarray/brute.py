from math import prod


def maxProduct(nums: list[int]) -> int:
    return max(prod(nums[i:j]) for j in range(len(nums) + 1) for i in range(j))
