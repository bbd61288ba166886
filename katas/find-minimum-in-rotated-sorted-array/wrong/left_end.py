def findMin(nums):
    low, high = 0, len(nums) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if nums[middle] >= nums[low] else (low, middle)
    return nums[low]
