def largestGap(nums):
    return max((abs(b - a) for a, b in zip(nums, nums[1:])), default=0)
