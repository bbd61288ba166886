class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0
        for i, jump in enumerate(nums):
            # Every earlier jump is counted in reach, so nothing gets here.
            if i > reach:
                return False
            reach = max(reach, i + jump)
        return True
