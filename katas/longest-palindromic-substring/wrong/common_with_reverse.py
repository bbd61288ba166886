def longestPalindrome(s):
    longest = ""
    for start in range(len(s)):
        while start + len(longest) < len(s) and s[start : start + len(longest) + 1] in s[::-1]:
            longest = s[start : start + len(longest) + 1]
    return longest
