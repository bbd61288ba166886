from collections import Counter


def isNStraightHand(hand: list[int], groupSize: int) -> bool:
    cards = Counter(hand)
    groups = (Counter(range(first, first + groupSize)) for first in cards)
    return not hand or any(
        group <= cards and isNStraightHand(list((cards - group).elements()), groupSize) for group in groups
    )
