from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        # A count is at most n, so indexing by it replaces a sort.
        with_count: list[list[int]] = [[] for _ in range(len(nums) + 1)]
        for number, count in counts.items():
            with_count[count].append(number)
        ranked = []
        for bucket in reversed(with_count):
            ranked.extend(bucket)
        return ranked[:k]
