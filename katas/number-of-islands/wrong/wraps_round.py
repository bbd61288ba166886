def numIslands(grid):
    def sink(r, c):
        try:
            if grid[r][c] != "1":
                return 0
        except IndexError:
            return 0
        grid[r][c] = "0"
        for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            sink(*cell)
        return 1

    return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
