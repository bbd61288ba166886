def search(nums, target):
    low, high = 0, len(nums) - 1
    while low <= high:
        middle = (low + high) // 2
        if nums[middle] == target:
            return middle
        if nums[low] <= nums[middle]:
            left = nums[low] <= target < nums[middle]
        else:
            left = not nums[middle] < target < nums[high]
        low, high = (low, middle - 1) if left else (middle + 1, high)
    return -1
