def canJump(nums: list[int]) -> bool:
    return len(nums) == 1 or any(canJump(nums[i:]) for i in range(1, len(nums)) if i <= nums[0])
