class Solution:
    def insert(
        self, intervals: list[list[int]], newInterval: list[int]
    ) -> list[list[int]]:
        start, end = newInterval
        left, right = [], []
        for interval in intervals:
            if interval[1] < start:
                left.append(interval)
            elif interval[0] > end:
                right.append(interval)
            else:
                # On neither side, so it shares a point with the new one.
                start, end = min(start, interval[0]), max(end, interval[1])
        return [*left, [start, end], *right]
