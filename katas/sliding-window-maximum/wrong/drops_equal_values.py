def maxSlidingWindow(nums, k):
    falling, maxima = deque(), []
    for i, number in enumerate(nums):
        if i >= k and falling[0] == nums[i - k]:
            falling.popleft()
        while falling and falling[-1] <= number:
            falling.pop()
        falling.append(number)
        maxima.append(falling[0])
    return maxima[k - 1 :]
