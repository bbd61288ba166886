def orangesRotting(grid: list[list[int]]) -> int:
    cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
    for minutes in range(len(cells) + 1):
        if 1 not in cells.values():
            return minutes
        before = cells.copy()
        for (r, c), cell in before.items():
            if cell == 1 and 2 in map(before.get, [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]):
                cells[r, c] = 2
    return -1
