def kClosest(points, k):
    at = {x * x + y * y: [x, y] for x, y in points}
    return [at[distance] for distance in sorted(x * x + y * y for x, y in points)[:k]]
