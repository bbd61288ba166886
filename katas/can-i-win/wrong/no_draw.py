def canIWin(top, total):
    @cache
    def wins(free, left):
        return any(k >= left or not wins(free - {k}, left - k) for k in free)

    return wins(frozenset(range(1, top + 1)), total)
