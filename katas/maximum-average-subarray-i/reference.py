class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        best = window = sum(nums[i] for i in range(k))
        for i in range(k, len(nums)):
            # One item enters and one leaves; the rest are shared.
            window += nums[i] - nums[i - k]
            best = max(best, window)
        return best / k
