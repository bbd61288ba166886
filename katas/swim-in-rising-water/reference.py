from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        seen = {(0, 0)}
        shore = [(grid[0][0], 0, 0)]
        while True:
            level, r, c = heappop(shore)
            if r == c == n - 1:
                return level
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < n and 0 <= x < n and (y, x) not in seen:
                    # Levels only rise, so a cell's first offer is its best.
                    seen.add((y, x))
                    heappush(shore, (max(level, grid[y][x]), y, x))
