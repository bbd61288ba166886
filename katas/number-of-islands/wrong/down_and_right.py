def numIslands(grid):
    def sink(r, c):
        if r < len(grid) and c < len(grid[0]) and grid[r][c] == "1":
            grid[r][c] = "0"
            sink(r + 1, c)
            sink(r, c + 1)
            return 1
        return 0

    return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
