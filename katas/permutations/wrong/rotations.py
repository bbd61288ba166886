def permute(nums):
    turns = [tuple(nums[i:] + nums[:i]) for i in range(len(nums))]
    return list({*turns, *(turn[::-1] for turn in turns)})
