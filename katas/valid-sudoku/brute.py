from itertools import combinations


def isValidSudoku(board: list[list[str]]) -> bool:
    filled = [(r, c) for r in range(9) for c in range(9) if board[r][c] != "."]
    return not any(
        board[a][b] == board[c][d] and (a == c or b == d or (a // 3, b // 3) == (c // 3, d // 3))
        for (a, b), (c, d) in combinations(filled, 2)
    )
