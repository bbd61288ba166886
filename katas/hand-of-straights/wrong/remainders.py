def isNStraightHand(hand, groupSize):
    counts = Counter(card % groupSize for card in hand)
    return len(counts) == groupSize and len(set(counts.values())) == 1
