def scores(piles: list[int], m: int) -> tuple[int, int]:
    """The mover's stones and the opponent's."""
    outcomes = []
    for x in range(1, min(2 * m, len(piles)) + 1):
        theirs, mine = scores(piles[x:], max(m, x))
        outcomes.append((mine + sum(piles[:x]), theirs))
    return max(outcomes, default=(0, 0))


def stoneGameII(piles: list[int]) -> int:
    return scores(piles, 1)[0]
