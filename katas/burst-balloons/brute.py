from math import prod


def maxCoins(nums: list[int]) -> int:
    return max(
        (prod(nums[max(i - 1, 0) : i + 2]) + maxCoins(nums[:i] + nums[i + 1 :]) for i in range(len(nums))), default=0
    )
