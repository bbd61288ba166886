def canPartition(nums):
    gap = 0
    for number in sorted(nums, reverse=True):
        gap = abs(gap - number)
    return gap == 0
