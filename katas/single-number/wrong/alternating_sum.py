def singleNumber(nums):
    nums.sort()
    return abs(sum(nums[::2]) - sum(nums[1::2]))
