def lead(mine: list[int], theirs: list[int]) -> int:
    moves = range(len(mine))
    return max((mine[i] - lead(theirs[:i] + theirs[i + 1 :], mine[:i] + mine[i + 1 :]) for i in moves), default=0)


def stoneGameVI(aliceValues: list[int], bobValues: list[int]) -> int:
    return max(-1, min(1, lead(aliceValues, bobValues)))
