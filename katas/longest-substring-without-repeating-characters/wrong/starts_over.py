def lengthOfLongestSubstring(s):
    window, longest = set(), 0
    for c in s:
        if c in window:
            window.clear()
        window.add(c)
        longest = max(longest, len(window))
    return longest
