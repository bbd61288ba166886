def findDuplicate(nums):
    return sum(nums) - len(nums) * (len(nums) - 1) // 2
