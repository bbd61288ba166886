class Solution:
    def grundy(self, n: int) -> int:
        values = [0] * (n + 1)
        for heap in range(1, n + 1):
            takes = (take for take in (1, 3, 4) if take <= heap)
            reached = {values[heap - take] for take in takes}
            # Count up to the first value that no move reaches.
            while values[heap] in reached:
                values[heap] += 1
        return values[n]
