class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        found: list[list[str]] = []
        queens: list[int] = []
        columns = [False] * n
        rising, falling = [False] * (2 * n), [False] * (2 * n)

        def draw(column: int) -> str:
            return "." * column + "Q" + "." * (n - column - 1)

        def search(row: int) -> None:
            if row == n:
                found.append([draw(column) for column in queens])
                return
            for column in range(n):
                # Along a diagonal, either the sum or the difference is fixed.
                up, down = row + column, n + row - column
                if columns[column] or rising[up] or falling[down]:
                    continue
                columns[column] = rising[up] = falling[down] = True
                queens.append(column)
                search(row + 1)
                queens.pop()
                columns[column] = rising[up] = falling[down] = False

        search(0)
        return found
