def maxCoins(nums):
    earned = 0
    while nums:
        inner = range(1, len(nums) - 1) or range(len(nums))
        i = min(inner, key=nums.__getitem__)
        earned += prod(nums[max(i - 1, 0) : i + 2])
        del nums[i]
    return earned
