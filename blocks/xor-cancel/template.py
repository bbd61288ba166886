from collections.abc import Iterable
from itertools import chain


def odd_one_out(items: Iterable[int], expected: Iterable[int] = ()) -> int:
    unpaired = 0
    # Whatever occurs twice across the two lists cancels.
    for value in chain(items, expected):
        unpaired ^= value
    return unpaired
