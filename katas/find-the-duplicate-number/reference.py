class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        # The start and the meeting point are equally far from the cycle's
        # entrance, give or take laps.
        slow = 0
        while slow != fast:
            slow, fast = nums[slow], nums[fast]
        return slow
