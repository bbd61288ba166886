from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        falling: deque[int] = deque()
        maxima = []
        for i, number in enumerate(nums):
            while falling and nums[falling[-1]] <= number:
                falling.pop()
            falling.append(i)
            if falling[0] + k == i:
                falling.popleft()
            if i + 1 >= k:
                maxima.append(nums[falling[0]])
        return maxima
