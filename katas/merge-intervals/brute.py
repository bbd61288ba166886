from itertools import combinations


def merge(intervals: list[list[int]]) -> list[list[int]]:
    for a, b in combinations(intervals, 2):
        if a[0] <= b[1] and b[0] <= a[1]:
            others = [other for other in intervals if other is not a and other is not b]
            return merge([*others, [min(a + b), max(a + b)]])
    return intervals
