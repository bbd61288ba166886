from bisect import bisect_left

def longest_rise(items):
    tails = []
    for item in items:
        at = bisect_left(tails, item)
        if at == len(tails):
            tails.append(item)
        else:
            tails[at] = item
    return len(tails)
