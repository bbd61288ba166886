class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            # Backwards, so that one letter cannot fill two places of t.
            for j in reversed(range(len(t))):
                if letter == t[j]:
                    ways[j + 1] += ways[j]
        return ways[-1]
