def partitionLabels(s):
    lengths = []
    while s:
        lengths.append(1 + max(s.rindex(letter) for letter in s[: s.rindex(s[0]) + 1]))
        s = s[lengths[-1] :]
    return lengths
