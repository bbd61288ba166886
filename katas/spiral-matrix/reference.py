class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        values = []
        r, c, dr, dc = 0, -1, 0, 1
        run, next_run = len(matrix[0]), len(matrix) - 1
        while run > 0:
            for _ in range(run):
                r, c = r + dr, c + dc
                values.append(matrix[r][c])
            # Turn right. The way back will be one shorter than this run.
            dr, dc = dc, -dr
            run, next_run = next_run, run - 1
        return values
