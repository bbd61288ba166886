from heapq import heappop, heappush


def findCheapestPrice(n, flights, src, dst, k):
    heap, settled = [(0, 0, src)], set()
    while heap:
        total, used, city = heappop(heap)
        if city == dst:
            return total
        if city not in settled and used <= k:
            settled.add(city)
            for source, target, price in flights:
                if source == city:
                    heappush(heap, (total + price, used + 1, target))
    return -1
