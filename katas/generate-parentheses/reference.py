class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found: list[str] = []
        path: list[str] = []

        def search(opened: int, closed: int) -> None:
            if closed == n:
                found.append("".join(path))
                return
            if opened < n:
                path.append("(")
                search(opened + 1, closed)
                path.pop()
            # Close only what is open, and no branch is a dead end.
            if closed < opened:
                path.append(")")
                search(opened, closed + 1)
                path.pop()

        search(0, 0)
        return found
