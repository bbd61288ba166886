KEYS = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        found: list[str] = []
        path: list[str] = []

        def search() -> None:
            if len(path) == len(digits):
                found.append("".join(path))
                return
            # One letter for each digit, so the length says which is next.
            for letter in KEYS[int(digits[len(path)]) - 2]:
                path.append(letter)
                search()
                path.pop()

        search()
        return found
