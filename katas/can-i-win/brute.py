def outcome(numbers: set[int], left: int) -> int:
    """1 if the mover wins, -1 if the opponent does, and 0 for a draw."""
    return max((1 if pick >= left else -outcome(numbers - {pick}, left - pick) for pick in numbers), default=0)


def canIWin(maxChoosableInteger: int, desiredTotal: int) -> bool:
    return outcome(set(range(1, maxChoosableInteger + 1)), desiredTotal) == 1
