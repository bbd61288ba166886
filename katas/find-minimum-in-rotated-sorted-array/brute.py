def findMin(nums: list[int]) -> int:
    return min(nums)
