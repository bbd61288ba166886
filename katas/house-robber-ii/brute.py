from itertools import combinations


def rob(nums: list[int]) -> int:
    n = len(nums)
    return max(
        sum(nums[i] for i in chosen)
        for count in range(n + 1)
        for chosen in combinations(range(n), count)
        if all(j - i not in (1, n - 1) for i, j in combinations(chosen, 2))
    )
