class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        orderings: list[list[int]] = []
        path: list[int] = []
        used = [False] * len(nums)

        def extend() -> None:
            if len(path) == len(nums):
                orderings.append(path[:])
            for i, number in enumerate(nums):
                if not used[i]:
                    used[i] = True
                    path.append(number)
                    extend()
                    path.pop()
                    used[i] = False

        extend()
        return orderings
