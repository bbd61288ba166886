def lengthOfLIS(nums):
    best = []
    for number in nums:
        best.append(1 + max((b for b, x in zip(best, nums) if x < number), default=0))
    return best[-1]
