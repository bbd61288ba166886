def findWords(board: list[list[str]], words: list[str]) -> list[str]:
    cells = [(r, c) for r, row in enumerate(board) for c in range(len(row))]

    def traces(rest: str, path: list[tuple[int, int]]) -> bool:
        steps = [(r, c) for r, c in cells if not path or abs(r - path[-1][0]) + abs(c - path[-1][1]) == 1]
        return not rest or any(
            board[r][c] == rest[0] and (r, c) not in path and traces(rest[1:], [*path, (r, c)]) for r, c in steps
        )

    return [word for word in words if traces(word, [])]
