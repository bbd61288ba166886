def solveNQueens(n):
    def search(queens):
        row = len(queens)
        if row == n:
            yield ["." * c + "Q" + "." * (n - c - 1) for c in queens]
        for k in range(n):
            if all(c != k and r + c != row + k and abs(r - c) != abs(row - k) for r, c in enumerate(queens)):
                yield from search(queens + [k])

    return list(search([]))
