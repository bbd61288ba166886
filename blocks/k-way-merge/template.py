from collections.abc import Iterator
from heapq import heapify, heappop, heappush


def merged(rows: list[list[int]]) -> Iterator[int]:
    fronts = [(row[0], r, 0) for r, row in enumerate(rows) if row]
    heapify(fronts)
    while fronts:
        value, r, c = heappop(fronts)
        yield value
        # Only this row has a new front; the others stand as they were.
        if c + 1 < len(rows[r]):
            heappush(fronts, (rows[r][c + 1], r, c + 1))
