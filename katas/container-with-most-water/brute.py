def maxArea(height: list[int]) -> int:
    return max((j - i) * min(height[i], height[j]) for j in range(len(height)) for i in range(j))
