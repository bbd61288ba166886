from collections.abc import Iterator


def spiral(rows: int, columns: int) -> Iterator[tuple[int, int]]:
    r, c, dr, dc = 0, -1, 0, 1
    run, next_run = columns, rows - 1
    while run > 0:
        for _ in range(run):
            r, c = r + dr, c + dc
            yield r, c
        # Turn right. The way back will be one shorter than this run.
        dr, dc = dc, -dr
        run, next_run = next_run, run - 1
