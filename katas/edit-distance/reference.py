class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))
        for a in word1:
            row = [above[0] + 1]
            for j, b in enumerate(word2):
                if a == b:
                    row.append(above[j])
                else:
                    # Change, remove or add: each leaves shorter prefixes.
                    row.append(1 + min(above[j], above[j + 1], row[j]))
            above = row
        return above[-1]
