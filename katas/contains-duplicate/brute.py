def containsDuplicate(nums: list[int]) -> bool:
    return any(nums.count(number) > 1 for number in nums)
