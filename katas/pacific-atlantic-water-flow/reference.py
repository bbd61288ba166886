class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        # The cells that can drain to the given row or column.
        def climb(shore_row: int, shore_column: int) -> set[tuple[int, int]]:
            reached = {(shore_row, c) for c in range(columns)} | {
                (r, shore_column) for r in range(rows)
            }
            stack = list(reached)
            while stack:
                r, c = stack.pop()
                for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if (
                        0 <= y < rows
                        and 0 <= x < columns
                        and (y, x) not in reached
                        and heights[y][x] >= heights[r][c]
                    ):
                        reached.add((y, x))
                        stack.append((y, x))
            return reached

        return [[r, c] for r, c in climb(0, 0) & climb(rows - 1, columns - 1)]
