def missingNumber(nums):
    unpaired = 0
    for i, number in enumerate(nums):
        unpaired ^= i ^ number
    return unpaired
