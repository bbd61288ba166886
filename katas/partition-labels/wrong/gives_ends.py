def partitionLabels(s):
    ends, end = [], 0
    for i, letter in enumerate(s):
        end = max(end, s.rindex(letter))
        if i == end:
            ends.append(end + 1)
    return ends
