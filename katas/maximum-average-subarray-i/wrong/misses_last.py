def findMaxAverage(nums, k):
    best = window = sum(nums[:k])
    for i in range(k, len(nums)):
        best = max(best, window)
        window += nums[i] - nums[i - k]
    return best / k
