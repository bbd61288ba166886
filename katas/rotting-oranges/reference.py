from itertools import product


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        cells = product(range(rows), range(columns))
        layer = [(r, c) for r, c in cells if grid[r][c] == 2]
        fresh = sum(row.count(1) for row in grid)
        minutes = 0
        while fresh and layer:
            # What turns now waits a round to spread, so a round is a minute.
            following = []
            for r, c in layer:
                for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= y < rows and 0 <= x < columns and grid[y][x] == 1:
                        grid[y][x] = 2
                        following.append((y, x))
            layer = following
            fresh -= len(layer)
            minutes += 1
        return -1 if fresh else minutes
