def sortArray(nums):
    if len(nums) < 2:
        return nums
    left, right = sortArray(nums[: len(nums) // 2]), sortArray(nums[len(nums) // 2 :])
    merged = []
    while left and right:
        merged.append((left if left[0] <= right[0] else right).pop(0))
    return merged + left
