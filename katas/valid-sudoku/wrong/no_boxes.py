def isValidSudoku(board):
    return all(line.count(digit) < 2 for line in [*board, *zip(*board)] for digit in "123456789")
