from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = [inf] * n
        cheapest[src] = 0
        for _ in range(k + 1):
            # Reading the last round's prices adds at most one flight to any
            # trip.
            before = cheapest.copy()
            for source, target, price in flights:
                cheapest[target] = min(
                    cheapest[target], before[source] + price
                )
        return -1 if cheapest[dst] == inf else int(cheapest[dst])
