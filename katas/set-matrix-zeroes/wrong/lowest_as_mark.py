def setZeroes(matrix):
    mark = -(2**31)
    for r, c in product(range(len(matrix)), range(len(matrix[0]))):
        if matrix[r][c] == 0:
            matrix[r][:] = [cell and mark for cell in matrix[r]]
            for row in matrix:
                row[c] = row[c] and mark
    for row in matrix:
        row[:] = [0 if cell == mark else cell for cell in row]
