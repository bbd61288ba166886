from itertools import permutations


def solveNQueens(n: int) -> list[list[str]]:
    return [
        ["".join("Q" if c == queen else "." for c in range(n)) for queen in queens]
        for queens in permutations(range(n))
        if len({r + c for r, c in enumerate(queens)}) == len({r - c for r, c in enumerate(queens)}) == n
    ]
