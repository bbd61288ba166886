from heapq import heappop, heappush


class Solution:
    def minInterval(
        self, intervals: list[list[int]], queries: list[int]
    ) -> list[int]:
        intervals.sort(key=lambda interval: interval[0])
        order = sorted(range(len(queries)), key=lambda index: queries[index])
        opened: list[tuple[int, int]] = []
        sizes = [-1] * len(queries)
        i = 0
        for index in order:
            query = queries[index]
            while i < len(intervals) and intervals[i][0] <= query:
                left, right = intervals[i]
                heappush(opened, (right - left + 1, right))
                i += 1
            # Queries only rise, so an interval that has closed stays closed.
            while opened and opened[0][1] < query:
                heappop(opened)
            if opened:
                sizes[index] = opened[0][0]
        return sizes
