class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            # One half is sorted, and its ends say if it holds the target.
            if nums[low] <= nums[middle]:
                in_left_half = nums[low] <= target <= nums[middle]
            else:
                in_left_half = not nums[middle] < target <= nums[high]
            if in_left_half:
                high = middle
            else:
                low = middle + 1
        return low if nums[low] == target else -1
