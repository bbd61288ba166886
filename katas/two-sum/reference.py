class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for index, number in enumerate(nums):
            # Look up before storing, so no position pairs with itself.
            if target - number in index_of:
                return [index_of[target - number], index]
            index_of[number] = index
        raise ValueError("a pair is promised")
