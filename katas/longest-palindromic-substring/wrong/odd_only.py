def longestPalindrome(s):
    longest = ""
    for centre in range(len(s)):
        left = right = centre
        while left >= 0 and right < len(s) and s[left] == s[right]:
            left, right = left - 1, right + 1
        longest = max(longest, s[left + 1 : right], key=len)
    return longest
