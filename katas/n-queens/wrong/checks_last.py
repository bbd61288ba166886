def solveNQueens(n):
    return [
        ["." * c + "Q" + "." * (n - c - 1) for c in queens]
        for queens in product(range(n), repeat=n)
        if all(a != b and abs(a - b) != j - i for (i, a), (j, b) in combinations(enumerate(queens), 2))
    ]
