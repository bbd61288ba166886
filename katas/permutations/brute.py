from itertools import permutations


def permute(nums: list[int]) -> list[list[int]]:
    return [list(ordering) for ordering in permutations(nums)]
