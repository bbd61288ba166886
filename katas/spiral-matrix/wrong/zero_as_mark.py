def spiralOrder(matrix):
    rows, columns = len(matrix), len(matrix[0])
    r, c, dr, dc, values = 0, 0, 0, 1, []
    while 0 <= r < rows and 0 <= c < columns and len(values) < rows * columns:
        values.append(matrix[r][c])
        matrix[r][c] = 0
        if not (0 <= r + dr < rows and 0 <= c + dc < columns and matrix[r + dr][c + dc]):
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
    return values
