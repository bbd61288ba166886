from collections.abc import Callable


def first_yes(low: int, high: int, is_yes: Callable[[int], bool]) -> int:
    # Asks about low to high - 1; returns high if all say no.
    while low < high:
        middle = (low + high) // 2
        if is_yes(middle):
            high = middle
        else:
            low = middle + 1
    return low
