def minEatingSpeed(piles, h):
    return -(-sum(piles) // h)
