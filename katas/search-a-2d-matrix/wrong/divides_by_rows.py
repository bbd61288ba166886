def searchMatrix(matrix, target):
    rows = len(matrix)
    low, high = 0, rows * len(matrix[0]) - 1
    while low <= high:
        middle = (low + high) // 2
        value = matrix[middle // rows][middle % rows]
        if value == target:
            return True
        low, high = (middle + 1, high) if value < target else (low, middle - 1)
    return False
