class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        # fits[i][j] says whether p[j:] matches s[i:].
        fits = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
        fits[len(s)][len(p)] = True
        for i in reversed(range(len(s) + 1)):
            for j in reversed(range(len(p))):
                first = i < len(s) and p[j] in (s[i], ".")
                if p[j + 1 : j + 2] == "*":
                    fits[i][j] = fits[i][j + 2] or (first and fits[i + 1][j])
                else:
                    fits[i][j] = first and fits[i + 1][j + 1]
        return fits[0][0]
