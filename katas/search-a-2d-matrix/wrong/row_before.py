def searchMatrix(matrix, target):
    return target in matrix[max(0, bisect_left([row[0] for row in matrix], target) - 1)]
