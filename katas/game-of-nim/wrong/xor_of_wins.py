def nimGame(piles):
    return reduce(xor, (pile > 0 for pile in piles))
