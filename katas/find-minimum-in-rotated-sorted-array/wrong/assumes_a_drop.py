def findMin(nums):
    return nums[bisect_left(nums, True, key=lambda number: number < nums[0])]
