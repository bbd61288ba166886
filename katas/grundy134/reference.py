class Solution:
    def grundy(self, n: int) -> int:
        values = [0] * (n + 1)
        for heap in range(1, n + 1):
            reached = {
                values[heap - take] for take in (1, 3, 4) if take <= heap
            }
            while values[heap] in reached:
                values[heap] += 1
        return values[n]
