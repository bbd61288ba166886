def setZeroes(matrix: list[list[int]]) -> None:
    matrix[:] = [[0 if 0 in row or 0 in column else cell for cell, column in zip(row, zip(*matrix))] for row in matrix]
