from collections import Counter
from heapq import heapify, heappop, heappush


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        waiting = [-count for count in Counter(tasks).values()]
        heapify(waiting)
        slots = 0
        while waiting:
            # The commonest kinds go first; rare ones can fill later gaps.
            running: list[int] = []
            while waiting and len(running) <= n:
                running.append(-heappop(waiting))
            for count in running:
                if count > 1:
                    heappush(waiting, -(count - 1))
            # The last round ends with its last job.
            slots += n + 1 if waiting else len(running)
        return slots
