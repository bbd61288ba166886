def lastStoneWeight(stones):
    heap = sorted(-weight for weight in stones)
    while len(heap) > 1:
        if rest := heappop(heap) - heappop(heap):
            heappush(heap, rest)
    return -heap[0]
