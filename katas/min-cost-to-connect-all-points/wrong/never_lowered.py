class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points[0]
        outside = [(abs(x - a) + abs(y - b), a, b) for a, b in points[1:]]
        total = 0
        while outside:
            cost, x, y = nearest = min(outside)
            outside.remove(nearest)
            total += cost
        return total
