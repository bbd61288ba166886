def removeDuplicates(nums):
    kept, previous = 0, -1
    for x in nums:
        if x != previous:
            nums[kept] = previous = x
            kept += 1
    return kept
