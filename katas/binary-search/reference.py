class Solution:
    def search(self, nums: list[int], target: int) -> int:
        # All before low are too small; none from high on is.
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle
        return low if low < len(nums) and nums[low] == target else -1
