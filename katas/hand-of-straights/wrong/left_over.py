def isNStraightHand(hand, groupSize):
    counts = Counter(hand)
    values = sorted(counts)
    for first in values[: len(values) - groupSize + 1]:
        while counts[first]:
            for card in range(first, first + groupSize):
                if not counts[card]:
                    return False
                counts[card] -= 1
    return len(hand) % groupSize == 0 and len(values) >= groupSize
