from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        nearest: list[tuple[int, int, int]] = []
        for x, y in points:
            # Negated, so that the furthest is on top, ready to be dropped.
            heappush(nearest, (-(x * x + y * y), x, y))
            if len(nearest) > k:
                heappop(nearest)
        return [[x, y] for _, x, y in nearest]
