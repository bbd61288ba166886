def stoneGameVIII(stones):
    prefix = list(accumulate(stones))
    lead = [0] * len(stones)
    for i in reversed(range(len(stones) - 1)):
        lead[i] = max(prefix[j] - lead[j] for j in range(i + 1, len(stones)))
    return lead[0]
