def numSquares(n):
    fewest = list(range(n + 1))
    for total in range(2, n + 1):
        root = 1
        while root * root < total:
            fewest[total] = min(fewest[total], fewest[total - root * root] + 1)
            root += 1
    return fewest[n]
