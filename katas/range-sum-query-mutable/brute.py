class NumArray:
    def __init__(self, nums: list[int]) -> None:
        self.nums = nums

    def update(self, index: int, val: int) -> None:
        self.nums[index] = val

    def sumRange(self, left: int, right: int) -> int:
        return sum(self.nums[left : right + 1])
