def exist(board, word):
    def trace(r, c, k, came):
        if k == len(word):
            return True
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] != word[k]:
            return False
        steps = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
        return any(trace(*step, k + 1, (r, c)) for step in steps if step != came)

    return any(trace(r, c, 0, None) for r in range(len(board)) for c in range(len(board[0])))
