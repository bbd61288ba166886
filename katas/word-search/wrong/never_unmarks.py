def exist(board, word):
    def trace(r, c, k, seen):
        if k == len(word):
            return True
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or (r, c) in seen or board[r][c] != word[k]:
            return False
        seen.add((r, c))
        return any(trace(r + a, c + b, k + 1, seen) for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1)))

    return any(trace(r, c, 0, set()) for r in range(len(board)) for c in range(len(board[0])))
