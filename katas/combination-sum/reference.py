class Solution:
    def combinationSum(
        self, candidates: list[int], target: int
    ) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def search(start: int, left: int) -> None:
            if left == 0:
                found.append(path[:])
            for i in range(start, len(candidates)):
                if candidates[i] <= left:
                    path.append(candidates[i])
                    # This number stays open; those before it do not.
                    search(i, left - candidates[i])
                    path.pop()

        search(0, target)
        return found
