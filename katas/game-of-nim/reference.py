class Solution:
    def nimGame(self, piles: list[int]) -> bool:
        nim_sum = 0
        for pile in piles:
            nim_sum ^= pile
        return nim_sum != 0
