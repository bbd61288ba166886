class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        # In the round for i, lead[j] is how far the mover ends up ahead on
        # items i to j.
        lead = nums[:]
        for i in reversed(range(n)):
            for j in range(i + 1, n):
                lead[j] = max(nums[i] - lead[j], nums[j] - lead[j - 1])
        return lead[n - 1] >= 0
