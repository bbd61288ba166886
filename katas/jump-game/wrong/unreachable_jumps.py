def canJump(nums):
    return max((i + jump for i, jump in enumerate(nums[:-1])), default=0) >= len(nums) - 1
