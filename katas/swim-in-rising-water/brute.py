def swimInWater(grid: list[list[int]]) -> int:
    n = len(grid)

    def crosses(level: int) -> bool:
        wet = {(r, c) for r in range(n) for c in range(n) if grid[r][c] <= level}
        reached = list(wet & {(0, 0)})
        for r, c in reached:
            reached += wet & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}.difference(reached)
        return (n - 1, n - 1) in reached

    return next(filter(crosses, range(n * n)))
