def setZeroes(matrix):
    for r, c in product(range(len(matrix)), range(len(matrix[0]))):
        if matrix[r][c] == 0:
            matrix[r][:] = [0] * len(matrix[0])
            for row in matrix:
                row[c] = 0
