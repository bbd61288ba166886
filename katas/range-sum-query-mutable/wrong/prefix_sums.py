class NumArray:
    def __init__(self, nums):
        self.sums = [0, *accumulate(nums)]

    def update(self, index, val):
        change = val - self.sumRange(index, index)
        for position in range(index + 1, len(self.sums)):
            self.sums[position] += change

    def sumRange(self, left, right):
        return self.sums[right + 1] - self.sums[left]
