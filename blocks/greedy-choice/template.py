from collections import Counter


def splits_into_runs(cards: list[int], size: int) -> bool:
    left = Counter(cards)
    for first in sorted(cards):
        if left[first] == 0:
            continue
        # The smallest card has no choice: it must begin a run.
        for card in range(first, first + size):
            if left[card] == 0:
                return False
            left[card] -= 1
    return True
