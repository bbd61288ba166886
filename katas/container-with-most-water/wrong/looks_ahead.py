def maxArea(height):
    left, right, most = 0, len(height) - 1, 0
    while left < right:
        most = max(most, (right - left) * min(height[left], height[right]))
        if height[left + 1] > height[right - 1]:
            left += 1
        else:
            right -= 1
    return most
