class NumArray:
    def __init__(self, nums):
        self.before = [0, *accumulate(nums)]

    def sumRange(self, left, right):
        return self.before[right] - self.before[left]
