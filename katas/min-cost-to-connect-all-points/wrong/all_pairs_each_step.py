def minCostConnectPoints(points):
    inside, total = [points.pop()], 0
    while points:
        cost, point = min((abs(p[0] - q[0]) + abs(p[1] - q[1]), q) for p in inside for q in points)
        points.remove(point)
        inside.append(point)
        total += cost
    return total
