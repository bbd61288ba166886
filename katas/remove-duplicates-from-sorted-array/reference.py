class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 1
        for read in range(1, len(nums)):
            # Sorted, so a repeat can only be of the last number kept.
            if nums[read] != nums[kept - 1]:
                nums[kept] = nums[read]
                kept += 1
        return kept
