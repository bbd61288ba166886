class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        found: list[list[str]] = []
        queens: list[int] = []

        def search(row: int) -> None:
            if row == n:
                found.append(
                    [
                        "." * column + "Q" + "." * (n - column - 1)
                        for column in queens
                    ]
                )
                return
            for column in range(n):
                if all(
                    c != column and abs(c - column) != row - r
                    for r, c in enumerate(queens)
                ):
                    queens.append(column)
                    search(row + 1)
                    queens.pop()

        search(0)
        return found
