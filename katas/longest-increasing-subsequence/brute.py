from itertools import combinations, pairwise


def lengthOfLIS(nums: list[int]) -> int:
    return max(
        count
        for count in range(len(nums) + 1)
        for kept in combinations(nums, count)
        if all(a < b for a, b in pairwise(kept))
    )
