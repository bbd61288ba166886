def spiralOrder(matrix: list[list[int]]) -> list[int]:
    if not matrix:
        return []
    return matrix[0] + spiralOrder([list(column) for column in zip(*matrix[1:])][::-1])
