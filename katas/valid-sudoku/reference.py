class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: list[set[str]] = [set() for _ in range(9)]
        columns: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        for r, row in enumerate(board):
            for c, digit in enumerate(row):
                if digit == ".":
                    continue
                # Each band of three rows holds three boxes.
                b = r // 3 * 3 + c // 3
                for seen in rows[r], columns[c], boxes[b]:
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
