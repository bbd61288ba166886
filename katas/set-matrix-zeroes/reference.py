class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, columns = len(matrix), len(matrix[0])
        clear_first_row = 0 in matrix[0]
        for r in range(1, rows):
            for c in range(columns):
                if matrix[r][c] == 0:
                    # Both must become 0 anyway, so they can be the marks.
                    matrix[r][0] = matrix[0][c] = 0
        for r in range(1, rows):
            # From the right, so that the row's mark is overwritten last.
            for c in reversed(range(columns)):
                if matrix[r][0] == 0 or matrix[0][c] == 0:
                    matrix[r][c] = 0
        if clear_first_row:
            for c in range(columns):
                matrix[0][c] = 0
