def rob(nums):
    before = best = 0
    for coins in nums:
        before, best = best, max(best, before + coins)
    return best
