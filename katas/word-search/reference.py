class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def trace(r: int, c: int, k: int) -> bool:
            if (
                not (0 <= r < rows and 0 <= c < columns)
                or board[r][c] != word[k]
            ):
                return False
            if k == len(word) - 1:
                return True
            board[r][c] = "#"
            k += 1
            found = (
                trace(r + 1, c, k)
                or trace(r - 1, c, k)
                or trace(r, c + 1, k)
                or trace(r, c - 1, k)
            )
            board[r][c] = word[k - 1]
            return found

        return any(
            trace(r, c, 0) for r in range(rows) for c in range(columns)
        )
