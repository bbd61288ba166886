def setZeroes(matrix):
    cells = list(product(range(len(matrix)), range(len(matrix[0]))))
    for r, c in cells:
        if matrix[r][c] == 0:
            matrix[r][0] = matrix[0][c] = 0
    for r, c in reversed(cells):
        if matrix[r][0] == 0 or matrix[0][c] == 0:
            matrix[r][c] = 0
