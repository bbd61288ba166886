def twoSum(nums, target):
    nums.sort()
    i, j = 0, len(nums) - 1
    while nums[i] + nums[j] != target:
        i, j = (i + 1, j) if nums[i] + nums[j] < target else (i, j - 1)
    return [i, j]
