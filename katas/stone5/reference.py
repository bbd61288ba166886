from itertools import accumulate


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        n = len(stoneValue)
        prefix = [0, *accumulate(stoneValue)]
        # The best sum + score of any prefix (suffix) of stones i to j - 1.
        keep_left = [[0] * (n + 1) for _ in prefix]
        keep_right = [[0] * (n + 1) for _ in prefix]
        best = 0
        for i in reversed(range(n)):
            cut = i
            for j in range(i + 1, n + 1):
                total = prefix[j] - prefix[i]
                while 2 * (prefix[cut + 1] - prefix[i]) <= total:
                    cut += 1
                # Cuts up to here keep the left; later ones keep the right.
                tie = 2 * (prefix[cut] - prefix[i]) == total
                right_from = cut if tie else cut + 1
                best = max(keep_left[i][cut], keep_right[right_from][j])
                keep_left[i][j] = max(keep_left[i][j - 1], total + best)
                keep_right[i][j] = max(keep_right[i + 1][j], total + best)
        return best
