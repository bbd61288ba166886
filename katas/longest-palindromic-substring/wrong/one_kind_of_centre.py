def longestPalindrome(s):
    longest = ""
    for left in range(len(s)):
        right = left + (s[left + 1 : left + 2] == s[left])
        while left >= 0 and right < len(s) and s[left] == s[right]:
            left, right = left - 1, right + 1
        longest = max(longest, s[left + 1 : right], key=len)
    return longest
