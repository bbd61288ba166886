def missingNumber(nums):
    nums.sort()
    return next((a + 1 for a, b in zip(nums, nums[1:]) if b > a + 1), len(nums))
