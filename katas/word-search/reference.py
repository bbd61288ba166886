class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def trace(r: int, c: int, k: int) -> bool:
            inside = 0 <= r < rows and 0 <= c < columns
            if not inside or board[r][c] != word[k]:
                return False
            if k == len(word) - 1:
                return True
            # Closed for this trace only: another may need the cell.
            board[r][c] = "#"
            found = (
                trace(r + 1, c, k + 1)
                or trace(r - 1, c, k + 1)
                or trace(r, c + 1, k + 1)
                or trace(r, c - 1, k + 1)
            )
            board[r][c] = word[k]
            return found

        for r in range(rows):
            for c in range(columns):
                if trace(r, c, 0):
                    return True
        return False
