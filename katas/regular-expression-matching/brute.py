import re


def isMatch(s: str, p: str) -> bool:
    return re.fullmatch(p, s) is not None
