def minDistance(word1, word2):
    above = list(range(len(word2) + 1))
    for a in word1:
        row = [above[0] + 1]
        for j, b in enumerate(word2):
            row.append((a != b) + min(above[j], above[j + 1], row[j]))
        above = row
    return above[-1]
