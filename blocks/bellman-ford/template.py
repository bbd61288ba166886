from math import inf


def cheapest(
    count: int, edges: list[list[int]], start: int, rounds: int
) -> list[float]:
    costs = [inf] * count
    costs[start] = 0
    for _ in range(rounds):
        # Reading old costs lets a round add only one edge to a route.
        before = costs.copy()
        for source, target, price in edges:
            costs[target] = min(costs[target], before[source] + price)
    return costs
