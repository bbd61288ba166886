def maxProduct(nums):
    return max(accumulate(nums, lambda product, number: (product or 1) * number))
