def isNStraightHand(hand, groupSize):
    counts = Counter(hand)
    for first in hand:
        if counts[first]:
            for card in range(first, first + groupSize):
                if not counts[card]:
                    return False
                counts[card] -= 1
    return True
