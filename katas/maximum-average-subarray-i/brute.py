def findMaxAverage(nums: list[int], k: int) -> float:
    return max(sum(nums[i : i + k]) / k for i in range(len(nums) - k + 1))
