def partition(s):
    n = len(s)
    mirror = [[False] * n for _ in s]
    for i in range(n):
        for j in range(i, n):
            mirror[i][j] = s[i] == s[j] and (j - i < 3 or mirror[i + 1][j - 1])

    def ways(i):
        return [[s[i : j + 1]] + rest for j in range(i, n) if mirror[i][j] for rest in ways(j + 1)] or [[]]

    return ways(0)
