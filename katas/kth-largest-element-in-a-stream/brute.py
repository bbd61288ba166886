class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k, self.nums = k, nums

    def add(self, val: int) -> int:
        self.nums.append(val)
        return sorted(self.nums)[-self.k]
