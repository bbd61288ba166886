class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        n = len(row)
        # best[left][right] is for the balloons strictly between the two.
        best = [[0] * n for _ in row]
        for left in reversed(range(n)):
            for right in range(left + 2, n):
                # The last to burst has the two ends as its neighbours.
                ends = row[left] * row[right]
                best[left][right] = max(
                    best[left][last] + ends * row[last] + best[last][right]
                    for last in range(left + 1, right)
                )
        return best[0][n - 1]
