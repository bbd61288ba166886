def rotate(matrix: list[list[int]]) -> None:
    n = len(matrix)
    matrix[:] = [[matrix[n - 1 - column][row] for column in range(n)] for row in range(n)]
