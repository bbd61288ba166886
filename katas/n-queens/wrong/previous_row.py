def solveNQueens(n):
    def search(queens):
        if len(queens) == n:
            yield ["." * c + "Q" + "." * (n - c - 1) for c in queens]
        for k in range(n):
            if k not in queens and (not queens or abs(queens[-1] - k) > 1):
                yield from search(queens + [k])

    return list(search([]))
