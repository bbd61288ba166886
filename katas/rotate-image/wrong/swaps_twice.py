def rotate(matrix):
    matrix.reverse()
    for r in range(len(matrix)):
        for c in range(len(matrix)):
            matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
