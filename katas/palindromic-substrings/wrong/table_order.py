def countSubstrings(s):
    good = [[False] * len(s) for _ in s]
    for i in range(len(s)):
        for j in range(i, len(s)):
            good[i][j] = s[i] == s[j] and (j - i < 3 or good[i + 1][j - 1])
    return sum(map(sum, good))
