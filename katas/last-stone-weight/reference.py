from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = [-weight for weight in stones]
        heapify(heap)
        while len(heap) > 1:
            # A stone of weight 0 stands for none.
            heappush(heap, heappop(heap) - heappop(heap))
        return -heap[0]
