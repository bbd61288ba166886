class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        seen: set[tuple[tuple[str, int], str]] = set()
        for r, row in enumerate(board):
            for c, digit in enumerate(row):
                if digit == ".":
                    continue
                for group in (
                    ("row", r),
                    ("column", c),
                    ("box", r // 3 * 3 + c // 3),
                ):
                    if (group, digit) in seen:
                        return False
                    seen.add((group, digit))
        return True
