from heapq import heappop, heappush, heappushpop


class MedianFinder:
    def __init__(self) -> None:
        self.lower: list[int] = []  # Negated, to make a max-heap.
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        # Passing the largest up keeps all of lower at or below upper.
        heappush(self.upper, -heappushpop(self.lower, -num))
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (-self.lower[0] + self.upper[0]) / 2
