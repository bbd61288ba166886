import random


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        while True:
            pivot = random.choice(nums)
            larger = sum(number > pivot for number in nums)
            equal = nums.count(pivot)
            # The counts show which part holds place k; drop the others.
            if k <= larger:
                nums = [number for number in nums if number > pivot]
            elif k <= larger + equal:
                return pivot
            else:
                k -= larger + equal
                nums = [number for number in nums if number < pivot]
