def stoneGameVIII(stones):
    *prefixes, lead = accumulate(stones)
    for prefix in reversed(prefixes):
        lead = max(lead, prefix - lead)
    return lead
