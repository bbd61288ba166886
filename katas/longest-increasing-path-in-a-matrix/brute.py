def longestIncreasingPath(matrix: list[list[int]]) -> int:
    values = {(r, c): value for r, row in enumerate(matrix) for c, value in enumerate(row)}

    def longest(r: int, c: int) -> int:
        around = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
        return 1 + max((longest(*cell) for cell in around if values.get(cell, -1) > values[r, c]), default=0)

    return max(longest(*cell) for cell in values)
