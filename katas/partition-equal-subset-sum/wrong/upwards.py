def canPartition(nums):
    half, odd = divmod(sum(nums), 2)
    can = [True] + [False] * half
    for number in nums:
        for total in range(number, half + 1):
            can[total] |= can[total - number]
    return not odd and can[half]
