def best_share(piles: list[int]) -> int:
    if not piles:
        return 0
    return sum(piles) - min(best_share(piles[1:]), best_share(piles[:-1]))


def stoneGame(piles: list[int]) -> bool:
    return 2 * best_share(piles) > sum(piles)
