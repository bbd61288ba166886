from itertools import combinations


def isInterleave(s1: str, s2: str, s3: str) -> bool:
    return any(
        "".join(s3[i] for i in first) == s1 and "".join(c for i, c in enumerate(s3) if i not in first) == s2
        for first in combinations(range(len(s3)), len(s1))
    )
