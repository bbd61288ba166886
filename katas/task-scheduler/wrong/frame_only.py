from collections import Counter


def leastInterval(tasks, n):
    counts = list(Counter(tasks).values())
    return (max(counts) - 1) * (n + 1) + counts.count(max(counts))
