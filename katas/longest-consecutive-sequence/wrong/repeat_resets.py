def longestConsecutive(nums):
    nums.sort()
    best = run = 0
    for i, number in enumerate(nums):
        run = run + 1 if i and number == nums[i - 1] + 1 else 1
        best = max(best, run)
    return best
