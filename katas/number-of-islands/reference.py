class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, column: int) -> None:
            grid[row][column] = "0"
            stack = [(row, column)]
            while stack:
                r, c = stack.pop()
                for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    inside = 0 <= y < rows and 0 <= x < columns
                    if inside and grid[y][x] == "1":
                        grid[y][x] = "0"
                        stack.append((y, x))

        islands = 0
        for r in range(rows):
            for c in range(columns):
                # Counted islands are gone, so any land is a new one.
                if grid[r][c] == "1":
                    islands += 1
                    sink(r, c)
        return islands
