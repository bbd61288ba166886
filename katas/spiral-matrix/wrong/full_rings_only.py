def spiralOrder(matrix):
    top, bottom, left, right, values = 0, len(matrix) - 1, 0, len(matrix[0]) - 1, []
    while top < bottom and left < right:
        values += matrix[top][left:right] + [matrix[r][right] for r in range(top, bottom)]
        values += matrix[bottom][right:left:-1] + [matrix[r][left] for r in range(bottom, top, -1)]
        top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
    return values + [matrix[top][left]] if (top, left) == (bottom, right) else values
