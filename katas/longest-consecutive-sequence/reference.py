class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for start in values:
            if start - 1 not in values:
                end = start
                while end in values:
                    end += 1
                longest = max(longest, end - start)
        return longest
