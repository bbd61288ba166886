from fractions import Fraction


def carFleet(target: int, position: list[int], speed: list[int]) -> int:
    alone = {start: Fraction(target - start, pace) for start, pace in zip(position, speed)}
    return len({max(time for ahead, time in alone.items() if ahead >= start) for start in position})
