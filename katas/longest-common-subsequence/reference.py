class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        n = len(text2)
        above = [0] * (n + 1)
        for a in text1:
            row = [0] * (n + 1)
            for j, b in enumerate(text2):
                # Equal last letters pair up; otherwise one must go.
                if a == b:
                    row[j + 1] = above[j] + 1
                else:
                    row[j + 1] = max(above[j + 1], row[j])
            above = row
        return above[n]
