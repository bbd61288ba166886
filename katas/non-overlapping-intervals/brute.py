def eraseOverlapIntervals(intervals: list[list[int]]) -> int:
    if not intervals:
        return 0
    (start, end), *rest = intervals
    apart = [other for other in rest if other[1] <= start or end <= other[0]]
    return min(1 + eraseOverlapIntervals(rest), len(rest) - len(apart) + eraseOverlapIntervals(apart))
