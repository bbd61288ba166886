from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        # The one that ends first leaves the most room for the rest.
        intervals.sort(key=lambda interval: interval[1])
        free_from, removed = -inf, 0
        for start, end in intervals:
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
