def twoSum(nums, target):
    index_of = {}
    for i, x in enumerate(nums):
        index_of[x] = i
        if target - x in index_of:
            return [index_of[target - x], i]
