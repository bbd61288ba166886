def isValidSudoku(board):
    boxes = [[board[k + r][k + c] for r in range(3) for c in range(3)] for k in (0, 3, 6)]
    return all(group.count(digit) < 2 for group in [*board, *zip(*board), *boxes] for digit in "123456789")
