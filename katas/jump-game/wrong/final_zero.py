def canJump(nums):
    reach = 0
    for i, jump in enumerate(nums):
        reach = max(reach, i + jump)
        if reach == i and len(nums) > 1:
            return False
    return True
