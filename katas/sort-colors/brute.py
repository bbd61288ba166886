def sortColors(nums: list[int]) -> None:
    nums.sort()
