from itertools import pairwise


def partitionLabels(s: str) -> list[int]:
    cuts = [i for i in range(len(s) + 1) if set(s[:i]).isdisjoint(s[i:])]
    return [end - start for start, end in pairwise(cuts)]
