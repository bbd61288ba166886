from itertools import combinations


def threeSum(nums: list[int]) -> list[list[int]]:
    return [list(triple) for triple in set(combinations(sorted(nums), 3)) if sum(triple) == 0]
