def removeDuplicates(nums):
    nums[:] = list(set(nums))
    return len(nums)
