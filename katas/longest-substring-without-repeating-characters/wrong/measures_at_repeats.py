def lengthOfLongestSubstring(s):
    window, longest = "", 0
    for c in s:
        if c in window:
            longest = max(longest, len(window))
            window = window[window.index(c) + 1 :]
        window += c
    return longest or len(s)
