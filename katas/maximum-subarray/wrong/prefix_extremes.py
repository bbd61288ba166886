def maxSubArray(nums):
    sums = list(accumulate(nums))
    return max(nums) if max(nums) < 0 else max(sums) - min(0, *sums)
