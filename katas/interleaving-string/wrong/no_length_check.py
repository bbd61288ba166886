def isInterleave(s1, s2, s3):
    @cache
    def fits(i, j):
        if i + j == len(s3):
            return True
        return s1[i : i + 1] == s3[i + j] and fits(i + 1, j) or s2[j : j + 1] == s3[i + j] and fits(i, j + 1)

    return fits(0, 0)
