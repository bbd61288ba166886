from itertools import product


def solve(board: list[list[str]]) -> None:
    inner = product(range(1, len(board) - 1), range(1, len(board[0]) - 1))
    doomed = {(r, c) for r, c in inner if board[r][c] == "O"}
    for _ in range(len(doomed)):
        for r, c in list(doomed):
            around = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
            if any(board[y][x] == "O" and (y, x) not in doomed for y, x in around):
                doomed.remove((r, c))
    for r, c in doomed:
        board[r][c] = "X"
