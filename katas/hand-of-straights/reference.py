from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        counts = Counter(hand)
        for first in sorted(counts):
            groups = counts[first]
            if groups == 0:
                continue
            for card in range(first + 1, first + groupSize):
                if counts[card] < groups:
                    return False
                counts[card] -= groups
        return True
