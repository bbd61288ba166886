def maxSubArray(nums: list[int]) -> int:
    return max(sum(nums[i:j]) for j in range(len(nums) + 1) for i in range(j))
