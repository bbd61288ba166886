def jump(nums):
    fewest = [0] * len(nums)
    for i in reversed(range(len(nums) - 1)):
        fewest[i] = min([1001] + [1 + later for later in fewest[i + 1 : i + 1 + nums[i]]])
    return fewest[0]
