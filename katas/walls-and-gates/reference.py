from collections import deque


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        empty = 2**31 - 1
        rows, columns = len(rooms), len(rooms[0])
        queue = deque(
            (r, c)
            for r in range(rows)
            for c in range(columns)
            if rooms[r][c] == 0
        )
        while queue:
            r, c = queue.popleft()
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if (
                    0 <= y < rows
                    and 0 <= x < columns
                    and rooms[y][x] == empty
                ):
                    rooms[y][x] = rooms[r][c] + 1
                    queue.append((y, x))
