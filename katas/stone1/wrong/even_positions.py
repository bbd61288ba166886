def stoneGame(piles):
    return sum(piles[::2]) > sum(piles[1::2])
