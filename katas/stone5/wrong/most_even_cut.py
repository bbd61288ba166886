def stoneGameV(row):
    parts = [p for cut in range(1, len(row)) for p in (row[:cut], row[cut:]) if 2 * sum(p) <= sum(row)]
    most = max(map(sum, parts), default=0)
    return most + max((stoneGameV(part) for part in parts if sum(part) == most), default=0)
