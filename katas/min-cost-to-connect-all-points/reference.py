class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points[0]
        # Each point not yet in the tree, after the cost of its cheapest wire
        # to the tree.
        outside = [(abs(x - a) + abs(y - b), a, b) for a, b in points[1:]]
        total = 0
        while outside:
            cost, x, y = nearest = min(outside)
            outside.remove(nearest)
            total += cost
            outside = [
                (min(old, abs(x - a) + abs(y - b)), a, b)
                for old, a, b in outside
            ]
        return total
