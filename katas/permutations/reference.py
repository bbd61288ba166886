class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []
        used = [False] * len(nums)

        def search() -> None:
            if len(path) == len(nums):
                found.append(path[:])
                return
            # Always from 0: an earlier number may well come later.
            for i, number in enumerate(nums):
                if used[i]:
                    continue
                used[i] = True
                path.append(number)
                search()
                path.pop()
                used[i] = False

        search()
        return found
