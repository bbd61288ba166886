class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        counts = [0, 0, 0]
        for stone in stones:
            counts[stone % 3] += 1
        zeros, ones, twos = counts
        # A zero passes the turn, so an odd count swaps who gets stuck.
        if zeros % 2 == 0:
            return ones > 0 and twos > 0
        return abs(ones - twos) > 2
