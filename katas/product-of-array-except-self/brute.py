from math import prod


def productExceptSelf(nums: list[int]) -> list[int]:
    return [prod(nums[:i] + nums[i + 1 :]) for i in range(len(nums))]
