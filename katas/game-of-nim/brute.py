from functools import cache


@cache
def wins(piles: tuple[int, ...]) -> bool:
    moves = ((*piles[:i], left, *piles[i + 1 :]) for i, pile in enumerate(piles) for left in range(pile))
    return any(not wins(tuple(sorted(after))) for after in moves)


def nimGame(piles: list[int]) -> bool:
    return wins(tuple(piles))
