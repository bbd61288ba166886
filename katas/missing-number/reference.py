class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        unpaired = len(nums)
        for i, number in enumerate(nums):
            unpaired ^= i ^ number
        return unpaired
