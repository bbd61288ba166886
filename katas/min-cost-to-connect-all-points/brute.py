from itertools import combinations


def minCostConnectPoints(points: list[list[int]]) -> int:
    wires = [(abs(p[0] - q[0]) + abs(p[1] - q[1]), i, j) for (i, p), (j, q) in combinations(enumerate(points), 2)]
    piece = list(range(len(points)))
    total = 0
    for cost, i, j in sorted(wires):
        if piece[i] != piece[j]:
            piece = [piece[i] if label == piece[j] else label for label in piece]
            total += cost
    return total
