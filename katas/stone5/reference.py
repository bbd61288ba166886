from itertools import accumulate


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        n = len(stoneValue)
        prefix = [0, *accumulate(stoneValue)]
        # The best score from keeping a left part, or a right part, of the
        # stones i:j.
        keep_left = [[0] * (n + 1) for _ in prefix]
        keep_right = [[0] * (n + 1) for _ in prefix]
        for i in reversed(range(n)):
            # The last cut whose left part is not the heavier.
            cut = i
            for j in range(i + 1, n + 1):
                total = prefix[j] - prefix[i]
                while 2 * (prefix[cut + 1] - prefix[i]) <= total:
                    cut += 1
                tie = 2 * (prefix[cut] - prefix[i]) == total
                best = max(
                    keep_left[i][cut], keep_right[cut if tie else cut + 1][j]
                )
                keep_left[i][j] = max(keep_left[i][j - 1], total + best)
                keep_right[i][j] = max(keep_right[i + 1][j], total + best)
        return best
