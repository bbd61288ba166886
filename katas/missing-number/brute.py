def missingNumber(nums: list[int]) -> int:
    return next(number for number in range(len(nums) + 1) if number not in nums)
