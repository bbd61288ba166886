from heapq import heappop, heappush


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest: list[int] = []
        for value in nums:
            self.add(value)

    def add(self, val: int) -> int:
        heappush(self.largest, val)
        # A number that falls out of the top k can never come back.
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
