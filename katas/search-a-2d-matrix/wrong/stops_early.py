def searchMatrix(matrix, target):
    columns = len(matrix[0])
    low, high = 0, len(matrix) * columns - 1
    while low < high:
        middle = (low + high) // 2
        value = matrix[middle // columns][middle % columns]
        if value == target:
            return True
        low, high = (middle + 1, high) if value < target else (low, middle - 1)
    return False
