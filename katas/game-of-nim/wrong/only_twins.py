def nimGame(piles):
    return any(count % 2 for count in Counter(piles).values())
