from math import inf


def networkDelayTime(times: list[list[int]], n: int, k: int) -> int:
    best = {k: 0}
    for u, v, w in times * n:
        if u in best and best[u] + w < best.get(v, inf):
            best[v] = best[u] + w
    return max(best.values()) if len(best) == n else -1
