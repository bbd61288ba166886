def stoneGameVIII(stones):
    lead = 0
    for prefix in reversed(list(accumulate(stones))[1:]):
        lead = max(lead, prefix - lead)
    return lead
