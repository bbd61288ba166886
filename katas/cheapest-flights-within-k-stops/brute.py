def findCheapestPrice(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
    def totals(trip: list[int]) -> list[int]:
        if trip[-1] == dst:
            return [0]
        onward = [(b, price) for a, b, price in flights if a == trip[-1] and b not in trip and len(trip) <= k + 1]
        return [price + rest for city, price in onward for rest in totals([*trip, city])]

    return min(totals([src]), default=-1)
