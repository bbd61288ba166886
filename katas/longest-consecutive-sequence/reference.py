class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for start in values:
            # Only a run's lowest value walks it, so it is walked once.
            if start - 1 in values:
                continue
            end = start
            while end in values:
                end += 1
            longest = max(longest, end - start)
        return longest
