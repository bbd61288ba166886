from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        nearest: list[tuple[int, int, int]] = []
        for x, y in points:
            heappush(nearest, (-int((x * x + y * y) ** 0.5), x, y))
            if len(nearest) > k:
                heappop(nearest)
        return [[x, y] for _, x, y in nearest]
