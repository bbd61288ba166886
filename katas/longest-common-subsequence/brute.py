from itertools import combinations


def longestCommonSubsequence(text1: str, text2: str) -> int:
    return max(k for k in range(len(text1) + 1) if set(combinations(text1, k)) & set(combinations(text2, k)))
