class Solution:
    def combinationSum(
        self, candidates: list[int], target: int
    ) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def search(start: int, left: int) -> None:
            if left == 0:
                found.append(path[:])
                return
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    continue
                path.append(candidates[i])
                # From i: this number may come again, but no earlier one.
                search(i, left - candidates[i])
                path.pop()

        search(0, target)
        return found
