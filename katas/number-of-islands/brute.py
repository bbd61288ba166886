def numIslands(grid: list[list[str]]) -> int:
    islands: list[set[tuple[int, int]]] = []
    for r, row in enumerate(grid):
        for c in (c for c, cell in enumerate(row) if cell == "1"):
            touching = [island for island in islands if island & {(r - 1, c), (r, c - 1)}]
            islands = [island for island in islands if island not in touching] + [{(r, c)}.union(*touching)]
    return len(islands)
