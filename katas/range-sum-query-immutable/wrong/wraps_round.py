class NumArray:
    def __init__(self, nums):
        self.sums = list(accumulate(nums))

    def sumRange(self, left, right):
        return self.sums[right] - self.sums[left - 1]
