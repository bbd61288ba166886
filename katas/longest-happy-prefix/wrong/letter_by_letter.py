def longestPrefix(s):
    for shift in range(1, len(s) + 1):
        if all(s[i] == s[i + shift] for i in range(len(s) - shift)):
            return s[:-shift]
