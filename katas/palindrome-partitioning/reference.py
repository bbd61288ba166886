class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found: list[list[str]] = []
        path: list[str] = []

        def search(start: int) -> None:
            if start == len(s):
                found.append(path[:])
                return
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                # A bad piece spoils all that follows, but not a longer piece.
                if piece != piece[::-1]:
                    continue
                path.append(piece)
                search(end)
                path.pop()

        search(0)
        return found
