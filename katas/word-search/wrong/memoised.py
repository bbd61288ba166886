def exist(board, word):
    seen = set()

    @cache
    def trace(r, c, k):
        if k == len(word):
            return True
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] != word[k]:
            return False
        seen.add((r, c))
        steps = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
        found = any(trace(*step, k + 1) for step in steps if step not in seen)
        seen.remove((r, c))
        return found

    return any(trace(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))
