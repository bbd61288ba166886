class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found: list[list[str]] = []
        path: list[str] = []

        def search(start: int) -> None:
            if start == len(s):
                found.append(path[:])
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    path.append(piece)
                    search(end)
                    path.pop()

        search(0)
        return found
