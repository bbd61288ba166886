def removeDuplicates(nums):
    return len(set(nums))
