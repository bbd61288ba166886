from heapq import heappop, heappush


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest: list[int] = []
        for value in nums:
            self.add(value)

    def add(self, val: int) -> int:
        if val not in self.largest:
            heappush(self.largest, val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
