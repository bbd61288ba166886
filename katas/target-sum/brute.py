from itertools import product


def findTargetSumWays(nums: list[int], target: int) -> int:
    return sum(sum(signed) == target for signed in product(*((number, -number) for number in nums)))
