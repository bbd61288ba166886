from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = [-weight for weight in stones]
        heapify(heap)
        while len(heap) > 1:
            heaviest, second = -heappop(heap), -heappop(heap)
            # A stone of weight 0 harms nothing, and saves the empty case.
            heappush(heap, -(heaviest - second))
        return -heap[0]
