class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        m, n = len(s), len(p)
        # fits[i][j] says whether p from j on matches s from i on.
        fits = [[False] * (n + 1) for _ in range(m + 1)]
        fits[m][n] = True
        for i in reversed(range(m + 1)):
            for j in reversed(range(n)):
                first = i < m and p[j] in (s[i], ".")
                if j + 1 < n and p[j + 1] == "*":
                    # Drop the starred unit, or eat a letter and keep it.
                    fits[i][j] = fits[i][j + 2] or (first and fits[i + 1][j])
                else:
                    fits[i][j] = first and fits[i + 1][j + 1]
        return fits[0][0]
