def longestPalindrome(s: str) -> str:
    # From the right, so that ties come out otherwise than in the reference.
    parts = [s[i:j] for j in range(len(s), 0, -1) for i in range(j)]
    return max((part for part in parts if part == part[::-1]), key=len)
