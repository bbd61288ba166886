def longestCommonSubsequence(text1, text2):
    row = [0] * (len(text2) + 1)
    for a in text1:
        for j, b in enumerate(text2):
            row[j + 1] = max(row[j], row[j + 1]) + (a == b)
    return row[-1]
