def stoneGameVII(stones):
    lead, sign = 0, 1
    while stones:
        stones.pop(0 if stones[0] <= stones[-1] else -1)
        lead, sign = lead + sign * sum(stones), -sign
    return lead
