class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        total = sum(nums)
        if total % 2 == 1:
            return False
        half = total // 2
        can_make = [True] + [False] * half
        for number in nums:
            # Going downwards uses each item at most once.
            for amount in range(half, number - 1, -1):
                if can_make[amount - number]:
                    can_make[amount] = True
        return can_make[half]
