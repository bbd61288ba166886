def containsDuplicate(nums):
    nums.sort()
    return any(nums[i] == nums[i - 1] for i in range(1, len(nums) - 1))
