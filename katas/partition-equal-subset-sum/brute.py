from itertools import product


def canPartition(nums: list[int]) -> bool:
    return any(sum(signed) == 0 for signed in product(*((number, -number) for number in nums)))
