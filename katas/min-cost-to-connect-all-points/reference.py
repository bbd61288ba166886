from math import inf


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        n = len(points)
        cheapest = [0] + [inf] * (n - 1)
        in_tree = [False] * n
        total = 0
        for _ in range(n):
            # The cheapest wire out of the tree is always safe to take.
            outside = (i for i in range(n) if not in_tree[i])
            nearest = min(outside, key=lambda i: cheapest[i])
            in_tree[nearest] = True
            total += int(cheapest[nearest])
            x, y = points[nearest]
            for i, (a, b) in enumerate(points):
                cheapest[i] = min(cheapest[i], abs(x - a) + abs(y - b))
        return total
