class Solution:
    def sortColors(self, nums: list[int]) -> None:
        # nums[:ones] is 0s, nums[ones:read] is 1s, and nums[twos:] is 2s.
        ones, read, twos = 0, 0, len(nums)
        while read < twos:
            if nums[read] == 0:
                nums[ones], nums[read] = nums[read], nums[ones]
                ones += 1
                read += 1
            elif nums[read] == 1:
                read += 1
            else:
                twos -= 1
                nums[read], nums[twos] = nums[twos], nums[read]
