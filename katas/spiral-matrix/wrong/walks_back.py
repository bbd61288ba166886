def spiralOrder(matrix):
    top, bottom, left, right, values = 0, len(matrix) - 1, 0, len(matrix[0]) - 1, []
    while top <= bottom and left <= right:
        values += matrix[top][left : right + 1]
        values += [matrix[r][right] for r in range(top + 1, bottom + 1)]
        values += matrix[bottom][left:right][::-1]
        values += [matrix[r][left] for r in range(bottom - 1, top, -1)]
        top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
    return values
