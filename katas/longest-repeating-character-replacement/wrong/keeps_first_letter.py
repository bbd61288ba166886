def characterReplacement(s, k):
    longest = 0
    for start in range(len(s)):
        end, left = start, k
        while end < len(s) and (s[end] == s[start] or left):
            left -= s[end] != s[start]
            end += 1
        longest = max(longest, end - start)
    return longest
