def lastStoneWeight(stones):
    stones.sort()
    while len(stones) > 1:
        stones.append(abs(stones.pop() - stones.pop()))
    return stones[0]
