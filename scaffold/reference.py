from itertools import pairwise


class Solution:
    def largestGap(self, nums: list[int]) -> int:
        return max((b - a for a, b in pairwise(sorted(nums))), default=0)
