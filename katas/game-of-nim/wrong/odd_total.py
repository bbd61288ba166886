def nimGame(piles):
    return sum(piles) % 2 == 1
