def trap(height):
    left, right = height[:], height[:]
    for i in range(1, len(height)):
        if height[i - 1] >= height[i]:
            left[i] = left[i - 1]
        if height[-i] >= height[-i - 1]:
            right[-i - 1] = right[-i]
    return sum(map(min, left, right)) - sum(height)
