from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        falling: deque[int] = deque()
        maxima = []
        for i, number in enumerate(nums):
            # An older item that is no larger is never needed again.
            while falling and nums[falling[-1]] <= number:
                falling.pop()
            falling.append(i)
            if falling[0] == i - k:
                falling.popleft()
            if i >= k - 1:
                maxima.append(nums[falling[0]])
        return maxima
