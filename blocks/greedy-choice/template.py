from collections import Counter

def splits_into_runs(cards, size):
    left = Counter(cards)
    for first in sorted(cards):
        if left[first]:  # The smallest card has no choice.
            for card in range(first, first + size):
                if not left[card]:
                    return False
                left[card] -= 1
    return True
