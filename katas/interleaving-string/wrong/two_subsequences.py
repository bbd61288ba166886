def isInterleave(s1, s2, s3):
    def inside(s):
        rest = iter(s3)
        return all(letter in rest for letter in s)

    return sorted(s1 + s2) == sorted(s3) and inside(s1) and inside(s2)
