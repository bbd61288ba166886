from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # tails[k] is the smallest end of a rising chain of k + 1 items.
        tails: list[int] = []
        for number in nums:
            at = bisect_left(tails, number)
            if at == len(tails):
                tails.append(number)
            else:
                tails[at] = number
        return len(tails)
