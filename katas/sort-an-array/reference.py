class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        if len(nums) < 2:
            return nums
        middle = len(nums) // 2
        left = self.sortArray(nums[:middle])
        right = self.sortArray(nums[middle:])
        merged = []
        i = j = 0
        while i < len(left) and j < len(right):
            # The smallest unused item is at the front of one half.
            if left[i] <= right[j]:
                merged.append(left[i])
                i += 1
            else:
                merged.append(right[j])
                j += 1
        return merged + left[i:] + right[j:]
