from collections import defaultdict


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
        settled = set()
        arrivals = [(0, k)]
        while arrivals:
            time, node = arrivals.pop(0)
            if node in settled:
                continue
            settled.add(node)
            if len(settled) == n:
                return time
            for target, delay in links[node]:
                arrivals.append((time + delay, target))
        return -1
