from itertools import count


def minEatingSpeed(piles: list[int], h: int) -> int:
    return next(speed for speed in count(1) if sum(len(range(0, pile, speed)) for pile in piles) <= h)
