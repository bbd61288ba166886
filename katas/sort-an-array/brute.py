def sortArray(nums: list[int]) -> list[int]:
    return sorted(nums)
