def numDistinct(s, t):
    @cache
    def ways(i, j):
        if i == len(s):
            return 0
        if j == len(t):
            return 1
        return ways(i + 1, j) + (ways(i + 1, j + 1) if s[i] == t[j] else 0)

    return ways(0, 0)
