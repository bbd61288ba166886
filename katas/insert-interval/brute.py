def insert(intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
    every = [*intervals, newInterval]
    starts = {start for start, _ in every if not any(a < start <= b for a, b in every)}
    ends = {end for _, end in every if not any(a <= end < b for a, b in every)}
    return [[start, end] for start, end in zip(sorted(starts), sorted(ends))]
