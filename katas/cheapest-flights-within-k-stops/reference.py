from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = [inf] * n
        cheapest[src] = 0
        for _ in range(k + 1):
            # Reading old prices lets a round add only one flight to a trip.
            before = cheapest.copy()
            for source, target, price in flights:
                offer = before[source] + price
                cheapest[target] = min(cheapest[target], offer)
        return -1 if cheapest[dst] == inf else int(cheapest[dst])
