class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def climb(shore_row: int, shore_column: int) -> set[tuple[int, int]]:
            stack = [(shore_row, c) for c in range(columns)]
            stack += [(r, shore_column) for r in range(rows)]
            reached = set(stack)
            while stack:
                r, c = stack.pop()
                for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= y < rows and 0 <= x < columns):
                        continue
                    # A cell that is no lower can drain through this one.
                    drains = heights[y][x] >= heights[r][c]
                    if drains and (y, x) not in reached:
                        reached.add((y, x))
                        stack.append((y, x))
            return reached

        pacific, atlantic = climb(0, 0), climb(rows - 1, columns - 1)
        return [[r, c] for r, c in pacific & atlantic]
