def lengthOfLIS(nums):
    tails = []
    for number in nums:
        at = bisect_right(tails, number)
        tails[at : at + 1] = [number]
    return len(tails)
