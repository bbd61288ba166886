def maxProduct(nums):
    highest, lowest, best = 1, 1, nums[0]
    for number in nums:
        highest = max(number, highest * number, lowest * number)
        lowest = min(number, highest * number, lowest * number)
        best = max(best, highest)
    return best
