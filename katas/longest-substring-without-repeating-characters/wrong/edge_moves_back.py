def lengthOfLongestSubstring(s):
    last, left, longest = {}, 0, 0
    for right, c in enumerate(s):
        if c in last:
            left = last[c] + 1
        last[c] = right
        longest = max(longest, right - left + 1)
    return longest
