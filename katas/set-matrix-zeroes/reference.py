class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        first_row, columns = matrix[0], len(matrix[0])
        clear_first_row = 0 in first_row
        for r in range(1, len(matrix)):
            for c in range(columns):
                if matrix[r][c] == 0:
                    matrix[r][0] = first_row[c] = 0
        for r in range(1, len(matrix)):
            # From the right, so that the row's mark is overwritten last.
            for c in reversed(range(columns)):
                if matrix[r][0] == 0 or first_row[c] == 0:
                    matrix[r][c] = 0
        if clear_first_row:
            first_row[:] = [0] * columns
