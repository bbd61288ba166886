from heapq import heappop, heappush


class Solution:
    def minInterval(
        self, intervals: list[list[int]], queries: list[int]
    ) -> list[int]:
        intervals.sort(key=lambda interval: interval[0], reverse=True)
        opened: list[tuple[int, int]] = []
        sizes = {}
        for query in sorted(queries):
            while intervals and intervals[-1][0] <= query:
                left, right = intervals.pop()
                heappush(opened, (right - left + 1, right))
            while opened and opened[0][1] < query:
                heappop(opened)
            sizes[query] = opened[0][0] if opened else -1
        return [sizes[query] for query in queries]
