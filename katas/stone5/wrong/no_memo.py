def stoneGameV(row):
    total, most = sum(row), 0
    for cut, left in enumerate(accumulate(row[:-1]), 1):
        if 2 * left <= total:
            most = max(most, left + stoneGameV(row[:cut]))
        if 2 * left >= total:
            most = max(most, total - left + stoneGameV(row[cut:]))
    return most
