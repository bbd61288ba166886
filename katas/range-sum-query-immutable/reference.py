class NumArray:
    def __init__(self, nums: list[int]) -> None:
        # before[i] is the sum of the first i items.
        self.before = [0]
        for number in nums:
            self.before.append(self.before[-1] + number)

    def sumRange(self, left: int, right: int) -> int:
        return self.before[right + 1] - self.before[left]
