def isNStraightHand(hand, groupSize):
    counts = Counter(hand)
    for first in sorted(counts):
        groups = counts[first]
        for card in range(first, first + groupSize):
            if counts[card] < groups:
                return False
            counts[card] -= groups
    return True
