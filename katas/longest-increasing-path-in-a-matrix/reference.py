from collections import Counter
from itertools import product


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])

        def larger(r: int, c: int) -> list[tuple[int, int]]:
            around = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
            return [
                (y, x)
                for y, x in around
                if 0 <= y < rows
                and 0 <= x < columns
                and matrix[y][x] > matrix[r][c]
            ]

        cells = list(product(range(rows), range(columns)))
        smaller = Counter(cell for r, c in cells for cell in larger(r, c))
        layer = [cell for cell in cells if cell not in smaller]
        layers = 0
        while layer:
            layers += 1
            following = []
            for r, c in layer:
                for cell in larger(r, c):
                    smaller[cell] -= 1
                    if smaller[cell] == 0:
                        following.append(cell)
            layer = following
        return layers
