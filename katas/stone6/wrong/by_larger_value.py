def stoneGameVI(aliceValues, bobValues):
    stones = sorted(zip(aliceValues, bobValues), key=lambda s: (max(s), min(s)), reverse=True)
    lead = sum(a for a, _ in stones[::2]) - sum(b for _, b in stones[1::2])
    return (lead > 0) - (lead < 0)
