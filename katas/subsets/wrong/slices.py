def subsets(nums):
    return [[]] + [nums[i:j] for j in range(len(nums) + 1) for i in range(j)]
