from collections import Counter
from heapq import heapify, heappop, heappush


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        # Negated, so that the largest count is on top.
        waiting = [-count for count in Counter(tasks).values()]
        heapify(waiting)
        slots = 0
        while waiting:
            running = [
                -heappop(waiting) for _ in range(min(n + 1, len(waiting)))
            ]
            for count in running:
                if count > 1:
                    heappush(waiting, -(count - 1))
            # The last round ends with its last job.
            slots += n + 1 if waiting else len(running)
        return slots
