def stoneGameV(stoneValue):
    @cache
    def best(row):
        kept = (min(row[:cut], row[cut:], key=sum) for cut in range(1, len(row)))
        return max((sum(part) + best(part) for part in kept), default=0)

    return best(tuple(stoneValue))
