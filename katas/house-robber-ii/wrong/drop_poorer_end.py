def rob(nums):
    if len(nums) > 1:
        nums = nums[1:] if nums[0] < nums[-1] else nums[:-1]
    before = best = 0
    for coins in nums:
        before, best = best, max(best, before + coins)
    return best
