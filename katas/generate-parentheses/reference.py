class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found: list[str] = []

        def search(opened: int, closed: int, path: str) -> None:
            if closed == n:
                found.append(path)
            if opened < n:
                search(opened + 1, closed, path + "(")
            if closed < opened:
                search(opened, closed + 1, path + ")")

        search(0, 0, "")
        return found
