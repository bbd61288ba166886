def search(nums, target):
    low, high = 0, len(nums) - 1
    while low < high:
        middle = (low + high) // 2
        if nums[middle] == target:
            return middle
        low, high = (middle + 1, high) if nums[middle] < target else (low, middle - 1)
    return -1
