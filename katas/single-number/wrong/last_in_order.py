def singleNumber(nums):
    nums.sort()
    for i in range(0, len(nums), 2):
        if len(nums) == 1 or nums[i] != nums[i + 1]:
            return nums[i]
