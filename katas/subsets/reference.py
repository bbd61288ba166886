class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def search(start: int) -> None:
            found.append(path[:])
            for i in range(start, len(nums)):
                path.append(nums[i])
                # Only later numbers may follow, so no subset comes twice.
                search(i + 1)
                path.pop()

        search(0)
        return found
