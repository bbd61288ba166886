def lastStoneWeight(stones):
    heapify(stones)
    while len(stones) > 1:
        heappush(stones, abs(heappop(stones) - heappop(stones)))
    return stones[0]
