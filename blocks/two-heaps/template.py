from heapq import heappop, heappush, heappushpop


def add(lower: list[int], upper: list[int], number: int) -> None:
    # lower holds negated numbers. Passing its largest up keeps the order.
    heappush(upper, -heappushpop(lower, -number))
    if len(upper) > len(lower):
        heappush(lower, -heappop(upper))
