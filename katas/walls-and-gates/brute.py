def wallsAndGates(rooms: list[list[int]]) -> None:
    cells = {(r, c) for r, row in enumerate(rooms) for c, cell in enumerate(row) if cell != -1}
    for _ in cells:
        for r, c in cells:
            for y, x in cells & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}:
                rooms[r][c] = min(rooms[r][c], rooms[y][x] + 1)
