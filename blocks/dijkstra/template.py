from heapq import heappop, heappush

Edge = tuple[int, int]


def cheapest(start: int, edges: list[list[Edge]]) -> dict[int, int]:
    settled: dict[int, int] = {}
    offers = [(0, start)]
    while offers:
        cost, node = heappop(offers)
        if node in settled:
            continue
        # Every other offer is at least as dear, so this cost is final.
        settled[node] = cost
        for other, price in edges[node]:
            heappush(offers, (cost + price, other))
    return settled
