from collections.abc import Iterable
from heapq import heappop, heappush


def k_largest(items: Iterable[int], k: int) -> list[int]:
    # A min-heap, so the weakest is on top, ready to be dropped.
    kept: list[int] = []
    for item in items:
        heappush(kept, item)
        if len(kept) > k:
            heappop(kept)
    return kept
