def minEatingSpeed(piles, h):
    low, high = 1, -(-max(piles) * len(piles) // h)
    while low < high:
        speed = (low + high) // 2
        low, high = (low, speed) if sum(-(-pile // speed) for pile in piles) <= h else (speed + 1, high)
    return low
