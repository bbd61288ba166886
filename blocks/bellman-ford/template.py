def cheapest(count, edges, start, rounds):
    costs = [inf] * count
    costs[start] = 0
    for _ in range(rounds):
        before = costs.copy()
        for source, target, price in edges:
            costs[target] = min(costs[target], before[source] + price)
    return costs
