def isValidSudoku(board):
    seen = []
    for r, c in product(range(9), repeat=2):
        if (digit := board[r][c]) != ".":
            seen += [("r", r, digit), ("c", c, digit), ("b", r // 3 + c // 3, digit)]
    return len(seen) == len(set(seen))
