from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        counts = Counter(hand)
        for first in sorted(hand):
            # Nothing lower is left, so each of these cards begins a group.
            groups = counts[first]
            if groups == 0:
                continue
            for card in range(first, first + groupSize):
                counts[card] -= groups
                if counts[card] < 0:
                    return False
        return True
