class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        can_make = [True] + [False] * half
        for number in nums:
            # Going downwards uses each item at most once.
            for total in range(half, number - 1, -1):
                if can_make[total - number]:
                    can_make[total] = True
        return can_make[half]
