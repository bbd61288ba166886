def containsDuplicate(nums):
    return any(a == b for a, b in zip(nums, nums[1:]))
