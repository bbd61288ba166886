from functools import cache


@cache
def mover_wins(stones: tuple[int, ...], total: int, is_alice: bool) -> bool:
    if not stones:
        return not is_alice
    return any(
        (total + stone) % 3 != 0 and not mover_wins(stones[:i] + stones[i + 1 :], total + stone, not is_alice)
        for i, stone in enumerate(stones)
    )


def stoneGameIX(stones: list[int]) -> bool:
    return mover_wins(tuple(sorted(stone % 3 for stone in stones)), 0, True)
