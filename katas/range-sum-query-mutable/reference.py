class NumArray:
    def __init__(self, nums: list[int]) -> None:
        self.values = [0] * len(nums)
        # Counting from 1, tree[i] sums the i & -i values that end at i.
        self.tree = [0] * (len(nums) + 1)
        for index, value in enumerate(nums):
            self.update(index, value)

    def update(self, index: int, val: int) -> None:
        change = val - self.values[index]
        self.values[index] = val
        position = index + 1
        while position < len(self.tree):
            self.tree[position] += change
            position += position & -position

    def sumRange(self, left: int, right: int) -> int:
        return self.prefix(right + 1) - self.prefix(left)

    def prefix(self, count: int) -> int:
        total = 0
        while count > 0:
            total += self.tree[count]
            count -= count & -count
        return total
