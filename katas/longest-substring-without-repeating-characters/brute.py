def lengthOfLongestSubstring(s: str) -> int:
    return max(j - i for j in range(len(s) + 1) for i in range(j + 1) if len(set(s[i:j])) == j - i)
