def maxSubArray(nums):
    return max(max(accumulate(nums[start:])) for start in range(len(nums)))
