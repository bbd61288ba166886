class Solution:
    def combinationSum2(
        self, candidates: list[int], target: int
    ) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []
        path: list[int] = []

        def search(start: int, left: int) -> None:
            if left == 0:
                found.append(path[:])
                return
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break
                # The first copy has found all that this one could.
                if i > start and candidates[i] == candidates[i - 1]:
                    continue
                path.append(candidates[i])
                search(i + 1, left - candidates[i])
                path.pop()

        search(0, target)
        return found
