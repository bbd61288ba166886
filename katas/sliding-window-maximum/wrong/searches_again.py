def maxSlidingWindow(nums, k):
    maxima = [max(nums[:k])]
    for i in range(k, len(nums)):
        left = nums[i - k] == maxima[-1]
        maxima.append(max(nums[i - k + 1 : i + 1]) if left else max(maxima[-1], nums[i]))
    return maxima
