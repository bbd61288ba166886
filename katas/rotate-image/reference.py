class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        # Two reflections make a turn: top to bottom, then the diagonal.
        matrix.reverse()
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
