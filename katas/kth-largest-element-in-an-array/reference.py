import random


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        while True:
            pivot = random.choice(nums)
            larger = [number for number in nums if number > pivot]
            at_least = len(larger) + nums.count(pivot)
            if k <= len(larger):
                nums = larger
            elif k <= at_least:
                return pivot
            else:
                k -= at_least
                nums = [number for number in nums if number < pivot]
