def maxProduct(nums):
    return max(accumulate(nums, lambda ending, number: max(number, ending * number)))
