class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        found: list[str] = []

        def search(path: str) -> None:
            if len(path) == len(digits):
                found.append(path)
                return
            for letter in keys[int(digits[len(path)]) - 2]:
                search(path + letter)

        search("")
        return found
