from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
        settled = set()
        arrivals = [(0, k)]
        while arrivals:
            time, node = heappop(arrivals)
            if node in settled:
                continue
            # Every other arrival is no earlier, so none can beat this one.
            settled.add(node)
            if len(settled) == n:
                return time
            for target, delay in links[node]:
                heappush(arrivals, (time + delay, target))
        return -1
