def longestPrefix(s):
    length = 0
    for letter in s[1:]:
        length = length + 1 if letter == s[length] else int(letter == s[0])
    return s[:length]
