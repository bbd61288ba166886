def minEatingSpeed(piles, h):
    low, high = 1, max(piles)
    while low < high:
        speed = (low + high) // 2
        hours = sum(-(-pile // speed) for pile in piles)
        if hours == h:
            return speed
        low, high = (low, speed) if hours < h else (speed + 1, high)
    return low
