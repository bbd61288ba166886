def trap(height):
    left, right = list(accumulate(height, max)), list(accumulate(height[::-1], max))[::-1]
    return sum(min(left[i - 1], right[i + 1]) - height[i] for i in range(1, len(height) - 1))
