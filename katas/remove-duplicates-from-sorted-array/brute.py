def removeDuplicates(nums: list[int]) -> int:
    nums[:] = sorted(set(nums))
    return len(nums)
