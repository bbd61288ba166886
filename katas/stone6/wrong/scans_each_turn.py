def stoneGameVI(aliceValues, bobValues):
    sums = [a + b for a, b in zip(aliceValues, bobValues)]
    lead = 0
    for turn in range(len(sums)):
        i = sums.index(max(sums))
        lead += -bobValues[i] if turn % 2 else aliceValues[i]
        sums[i] = 0
    return (lead > 0) - (lead < 0)
