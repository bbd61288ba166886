class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        # In round i, fits[j] says whether i letters of s1 and j of s2 make
        # the first i + j of s3.
        fits = [False] * (len(s2) + 1)
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                last = i + j - 1
                from_first = i > 0 and fits[j] and s1[i - 1] == s3[last]
                from_second = j > 0 and fits[j - 1] and s2[j - 1] == s3[last]
                fits[j] = i + j == 0 or from_first or from_second
        return fits[-1]
