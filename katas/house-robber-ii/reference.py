class Solution:
    def rob(self, nums: list[int]) -> int:
        def row(start: int, stop: int) -> int:
            before, best = 0, 0
            for i in range(start, stop):
                before, best = best, max(best, before + nums[i])
            return best

        n = len(nums)
        if n == 1:
            return nums[0]
        # One end or the other is left out, which opens the ring.
        return max(row(1, n), row(0, n - 1))
