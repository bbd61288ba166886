from heapq import heappushpop
from math import inf


class KthLargest:
    def __init__(self, k, nums):
        self.largest = sorted(nums)[-k:] or [-inf]

    def add(self, val):
        heappushpop(self.largest, val)
        return self.largest[0]
