class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for i, first in enumerate(nums):
            if i > 0 and first == nums[i - 1]:
                continue
            left, right = i + 1, len(nums) - 1
            while left < right:
                # Sorted, so a miss rules out one end for good.
                total = first + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    second = nums[left]
                    triples.append([first, second, nums[right]])
                    while left < right and nums[left] == second:
                        left += 1
        return triples
