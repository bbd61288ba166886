class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        best = window = sum(nums[:k])
        for i in range(k, len(nums)):
            window += nums[i] - nums[i - k]
            best = max(best, window)
        return best / k
