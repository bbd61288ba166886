from itertools import combinations


def numDistinct(s: str, t: str) -> int:
    return sum("".join(letters) == t for letters in combinations(s, len(t)))
