def cheapest(start, edges):
    settled, offers = {}, [(0, start)]
    while offers:
        cost, node = heappop(offers)
        if node not in settled:
            settled[node] = cost
            for other, price in edges[node]:
                heappush(offers, (cost + price, other))
    return settled
