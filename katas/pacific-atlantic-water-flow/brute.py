def pacificAtlantic(heights: list[list[int]]) -> list[list[int]]:
    rows, columns = len(heights), len(heights[0])

    def drains(start: tuple[int, int]) -> bool:
        wet = [start]
        for r, c in wet:
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if y in range(rows) and x in range(columns) and heights[y][x] <= heights[r][c] and (y, x) not in wet:
                    wet.append((y, x))
        return any(0 in cell for cell in wet) and any(r == rows - 1 or c == columns - 1 for r, c in wet)

    return [[r, c] for r in range(rows) for c in range(columns) if drains((r, c))]
