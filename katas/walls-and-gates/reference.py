from collections import deque
from itertools import product

EMPTY = 2**31 - 1


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, columns = len(rooms), len(rooms[0])
        cells = product(range(rows), range(columns))
        queue = deque((r, c) for r, c in cells if rooms[r][c] == 0)
        while queue:
            r, c = queue.popleft()
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                inside = 0 <= y < rows and 0 <= x < columns
                if inside and rooms[y][x] == EMPTY:
                    # Nearer cells leave the queue first, so this is final.
                    rooms[y][x] = rooms[r][c] + 1
                    queue.append((y, x))
