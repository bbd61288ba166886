class Solution:
    def divisorGame(self, n: int) -> bool:
        # Even hands over odd by taking 1; odd has only odd divisors, so it
        # hands back even.
        return n % 2 == 0
