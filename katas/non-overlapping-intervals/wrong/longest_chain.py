def eraseOverlapIntervals(intervals):
    intervals.sort()
    most = []
    for start, _ in intervals:
        most.append(1 + max((kept for kept, other in zip(most, intervals) if other[1] <= start), default=0))
    return len(intervals) - max(most)
