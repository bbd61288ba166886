def partitionLabels(s):
    lengths = []
    while s:
        lengths.append(s.rindex(s[0]) + 1)
        s = s[lengths[-1] :]
    return lengths
