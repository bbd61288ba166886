def findMin(nums):
    low, high = 0, len(nums) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if nums[middle] > nums[high] else (low, middle - 1)
    return nums[low]
