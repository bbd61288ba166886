def play(row: list[int], first: bool) -> int:
    if not row:
        return 0
    if first:
        return max(play(rest, False) + sum(rest) for rest in (row[1:], row[:-1]))
    return min(play(rest, True) - sum(rest) for rest in (row[1:], row[:-1]))


def stoneGameVII(stones: list[int]) -> int:
    return play(stones, True)
