def merged(rows):
    fronts = [(row[0], r, 0) for r, row in enumerate(rows) if row]
    heapify(fronts)
    while fronts:
        value, r, c = heappop(fronts)
        yield value
        if c + 1 < len(rows[r]):
            heappush(fronts, (rows[r][c + 1], r, c + 1))
