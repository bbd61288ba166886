def longestPrefix(s):
    border = [0] * len(s)
    for i in range(1, len(s)):
        length = border[i - 1]
        if length and s[i] != s[length]:
            length = border[length - 1]
        border[i] = length + (s[i] == s[length])
    return s[: border[-1]]
