class Solution:
    def nimGame(self, piles: list[int]) -> bool:
        nim_sum = 0
        for pile in piles:
            nim_sum ^= pile
        # Every move spoils an XOR of 0; from any other, a move restores it.
        return nim_sum != 0
