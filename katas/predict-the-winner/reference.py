class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        # In round i, lead[j] is the mover's lead on items i to j.
        lead = nums[:]
        for i in reversed(range(n)):
            for j in range(i + 1, n):
                # The opponent's lead on what is left counts against you.
                lead[j] = max(nums[i] - lead[j], nums[j] - lead[j - 1])
        return lead[n - 1] >= 0
