from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        times_seen = Counter({0: 1})
        prefix = stretches = 0
        for number in nums:
            prefix += number
            # Each earlier prefix that is k lower starts a stretch.
            stretches += times_seen[prefix - k]
            times_seen[prefix] += 1
        return stretches
