class Solution:
    def trap(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        level = water = 0
        while left < right:
            lower = min(height[left], height[right])
            # Both sides have a wall at least this high.
            level = max(level, lower)
            water += level - lower
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return water
