class Solution:
    def canWin(self, currentState: str) -> bool:
        grundy = [0] * (len(currentState) + 1)
        for run in range(2, len(grundy)):
            # A move leaves two runs, which are worth their XOR.
            options = {
                grundy[left] ^ grundy[run - 2 - left]
                for left in range(run - 1)
            }
            while grundy[run] in options:
                grundy[run] += 1
        nim_sum = 0
        for pluses in currentState.split("-"):
            nim_sum ^= grundy[len(pluses)]
        return nim_sum != 0
