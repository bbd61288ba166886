class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = level_end = farthest = 0
        for i in range(len(nums) - 1):
            farthest = max(farthest, i + nums[i])
            # This level is used up, so going on costs one more jump.
            if i == level_end:
                jumps += 1
                level_end = farthest
        return jumps
