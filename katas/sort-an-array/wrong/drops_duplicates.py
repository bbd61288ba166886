def sortArray(nums):
    if not nums:
        return []
    pivot = nums[len(nums) // 2]
    return sortArray([x for x in nums if x < pivot]) + [pivot] + sortArray([x for x in nums if x > pivot])
