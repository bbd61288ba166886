def productExceptSelf(nums):
    total = math.prod(nums)
    return [total // number for number in nums]
