from math import inf


class Solution:
    def findMedianSortedArrays(
        self, nums1: list[int], nums2: list[int]
    ) -> float:
        a, b = sorted((nums1, nums2), key=len)
        m, n = len(a), len(b)
        half = (m + n + 1) // 2
        low, high = 0, m
        while low < high:
            i = (low + high) // 2
            # The cut skips a number below one that it takes: i is too small.
            if a[i] < b[half - i - 1]:
                low = i + 1
            else:
                high = i
        i, j = low, half - low
        left = max(a[i - 1] if i else -inf, b[j - 1] if j else -inf)
        right = min(a[i] if i < m else inf, b[j] if j < n else inf)
        return left if (m + n) % 2 else (left + right) / 2
