from collections import Counter
from collections.abc import Iterator
from itertools import product


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])

        def larger(r: int, c: int) -> Iterator[tuple[int, int]]:
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                inside = 0 <= y < rows and 0 <= x < columns
                if inside and matrix[y][x] > matrix[r][c]:
                    yield y, x

        cells = list(product(range(rows), range(columns)))
        smaller = Counter(cell for r, c in cells for cell in larger(r, c))
        layer = [cell for cell in cells if smaller[cell] == 0]
        layers = 0
        while layer:
            following = []
            for r, c in layer:
                for cell in larger(r, c):
                    # A cell waits for the longest path that leads to it.
                    smaller[cell] -= 1
                    if smaller[cell] == 0:
                        following.append(cell)
            layer = following
            layers += 1
        return layers
