def sortArray(nums):
    for i in range(1, len(nums)):
        while i and nums[i - 1] > nums[i]:
            nums[i - 1], nums[i] = nums[i], nums[i - 1]
            i -= 1
    return nums
