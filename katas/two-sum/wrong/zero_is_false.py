def twoSum(nums, target):
    index_of = {}
    for i, x in enumerate(nums):
        if index_of.get(target - x):
            return [index_of[target - x], i]
        index_of[x] = i
