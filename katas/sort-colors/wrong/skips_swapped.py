def sortColors(nums):
    low, read, high = 0, 0, len(nums) - 1
    while read <= high:
        if nums[read] == 0:
            nums[low], nums[read] = nums[read], nums[low]
            low += 1
        elif nums[read] == 2:
            nums[high], nums[read] = nums[read], nums[high]
            high -= 1
        read += 1
