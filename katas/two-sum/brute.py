def twoSum(nums: list[int], target: int) -> list[int]:
    return next([i, j] for i in range(len(nums)) for j in range(i) if nums[i] + nums[j] == target)
