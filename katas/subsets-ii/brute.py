from itertools import combinations


def subsetsWithDup(nums: list[int]) -> list[list[int]]:
    picks = {tuple(sorted(pick)) for count in range(len(nums) + 1) for pick in combinations(nums, count)}
    return [list(pick) for pick in picks]
