class Solution:
    def sortColors(self, nums: list[int]) -> None:
        # The 1s start at ones, the unread at read, and the 2s at twos.
        ones, read, twos = 0, 0, len(nums)
        while read < twos:
            if nums[read] == 0:
                nums[ones], nums[read] = nums[read], nums[ones]
                ones += 1
                read += 1
            elif nums[read] == 1:
                read += 1
            else:
                # What comes back is unread, so read stays.
                twos -= 1
                nums[read], nums[twos] = nums[twos], nums[read]
