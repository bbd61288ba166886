class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found: list[list[int]] = []
        path: list[int] = []

        def search(start: int) -> None:
            found.append(path[:])
            for i in range(start, len(nums)):
                # The same value in the same place would repeat a branch.
                if i > start and nums[i] == nums[i - 1]:
                    continue
                path.append(nums[i])
                search(i + 1)
                path.pop()

        search(0)
        return found
