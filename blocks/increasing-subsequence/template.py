from bisect import bisect_left


def longest_rise(items: list[int]) -> int:
    # tails[k] is the smallest end of a rising chain of k + 1 items.
    tails: list[int] = []
    for item in items:
        at = bisect_left(tails, item)
        if at == len(tails):
            tails.append(item)
        else:
            tails[at] = item
    return len(tails)
