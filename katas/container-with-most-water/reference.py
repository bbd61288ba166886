class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        while left < right:
            area = (right - left) * min(height[left], height[right])
            most = max(most, area)
            # The lower wall can do no better with a nearer partner.
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return most
