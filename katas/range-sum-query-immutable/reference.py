from itertools import accumulate


class NumArray:
    def __init__(self, nums: list[int]) -> None:
        # before[i] is the sum of the first i items, so before[0] is 0.
        self.before = [0, *accumulate(nums)]

    def sumRange(self, left: int, right: int) -> int:
        return self.before[right + 1] - self.before[left]
