def trap(height: list[int]) -> int:
    return sum(min(max(height[: i + 1]), max(height[i:])) - column for i, column in enumerate(height))
