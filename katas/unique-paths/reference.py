class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        routes = [1] * n
        for _ in range(1, m):
            for column in range(1, n):
                # The old entry is the cell above; add the one on the left.
                routes[column] += routes[column - 1]
        return routes[-1]
