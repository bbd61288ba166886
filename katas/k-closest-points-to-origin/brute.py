def kClosest(points: list[list[int]], k: int) -> list[list[int]]:
    return sorted(points, key=lambda point: point[0] ** 2 + point[1] ** 2)[:k]
