class Solution:
    def findMin(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            # Above the right end, so the drop is still to come.
            if nums[middle] > nums[high]:
                low = middle + 1
            else:
                high = middle
        return nums[low]
