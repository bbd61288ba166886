def sortColors(nums):
    nums = [0] * nums.count(0) + [1] * nums.count(1) + [2] * nums.count(2)
