Cell = tuple[int, int]


def flood(can_enter: list[list[bool]], starts: list[Cell]) -> set[Cell]:
    rows, columns = len(can_enter), len(can_enter[0])
    reached, stack = set(starts), list(starts)
    while stack:
        r, c = stack.pop()
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            inside = 0 <= y < rows and 0 <= x < columns
            if inside and can_enter[y][x] and (y, x) not in reached:
                # Marked now, so that no other neighbour pushes it.
                reached.add((y, x))
                stack.append((y, x))
    return reached
