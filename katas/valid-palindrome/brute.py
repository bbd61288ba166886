import re


def isPalindrome(s: str) -> bool:
    kept = re.findall("[a-z0-9]", s.lower())
    return kept == kept[::-1]
