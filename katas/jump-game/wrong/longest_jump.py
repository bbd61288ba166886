def canJump(nums):
    i = 0
    while i < len(nums) - 1 and nums[i]:
        i += nums[i]
    return i >= len(nums) - 1
