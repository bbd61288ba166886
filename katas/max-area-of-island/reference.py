class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(r: int, c: int) -> int:
            if not (0 <= r < rows and 0 <= c < columns) or grid[r][c] == 0:
                return 0
            # Sunk first, so that no neighbour counts this cell again.
            grid[r][c] = 0
            area = 1
            area += sink(r + 1, c) + sink(r - 1, c)
            area += sink(r, c + 1) + sink(r, c - 1)
            return area

        return max(sink(r, c) for r in range(rows) for c in range(columns))
