def maxSubArray(nums):
    ending, best = 0, nums[0]
    for number in nums:
        best = max(best, ending + number)
        ending = ending + number if number >= 0 else 0
    return best
