def maxSlidingWindow(nums, k):
    return list(accumulate(nums, max))[k - 1 :]
