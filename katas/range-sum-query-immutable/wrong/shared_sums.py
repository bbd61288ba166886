class NumArray:
    before = [0]

    def __init__(self, nums):
        for number in nums:
            self.before.append(self.before[-1] + number)

    def sumRange(self, left, right):
        return self.before[right + 1] - self.before[left]
