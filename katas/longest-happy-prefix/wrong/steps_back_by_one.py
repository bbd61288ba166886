def longestPrefix(s):
    length = 0
    for letter in s[1:]:
        while length and letter != s[length]:
            length -= 1
        length += letter == s[length]
    return s[:length]
