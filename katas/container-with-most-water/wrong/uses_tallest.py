def maxArea(height):
    top = height.index(max(height))
    return max(abs(i - top) * wall for i, wall in enumerate(height))
