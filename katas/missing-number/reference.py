class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        unpaired = len(nums)
        for i, number in enumerate(nums):
            # Each value that is present cancels the equal index, or n.
            unpaired ^= i ^ number
        return unpaired
