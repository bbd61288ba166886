def exist(board: list[list[str]], word: str) -> bool:
    letters = {complex(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

    def spells(path: list[complex]) -> bool:
        if len(path) == len(word):
            return True
        cells = [path[-1] + step for step in (1, -1, 1j, -1j)] if path else list(letters)
        return any(spells([*path, cell]) for cell in cells if cell not in path and letters.get(cell) == word[len(path)])

    return spells([])
