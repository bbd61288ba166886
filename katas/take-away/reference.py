class Solution:
    def firstPlayerWins(self, moves: list[int], n: int) -> bool:
        reach = sum(1 << (take - 1) for take in moves)
        mask = (1 << max(moves)) - 1
        # Bit k is set if the heap k + 1 below this one loses.
        window = 0
        first_seen: dict[int, int] = {}
        wins: list[bool] = []
        for heap in range(n + 1):
            if window in first_seen:
                # The same window means the same results from here on.
                start = first_seen[window]
                return wins[start + (n - start) % (heap - start)]
            first_seen[window] = heap
            wins.append(window & reach != 0)
            window = (window << 1 | (not wins[heap])) & mask
        return wins[n]
