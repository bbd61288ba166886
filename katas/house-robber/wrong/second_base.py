def rob(nums):
    best = nums[:]
    for i in range(2, len(nums)):
        best[i] = max(best[i - 1], best[i - 2] + nums[i])
    return max(best)
