class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        # Read as links, the repeated value is the entrance of a cycle.
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        # fast is whole laps ahead of the start, so they meet on entering.
        slow = 0
        while slow != fast:
            slow, fast = nums[slow], nums[fast]
        return slow
