from itertools import product


def maxAreaOfIsland(grid: list[list[int]]) -> int:
    islands: list[set[tuple[int, int]]] = []
    for r, c in product(range(len(grid)), range(len(grid[0]))):
        if grid[r][c]:
            touched = [island for island in islands if (r - 1, c) in island or (r, c - 1) in island]
            islands = [island for island in islands if island not in touched] + [{(r, c)}.union(*touched)]
    return max(map(len, islands), default=0)
