def count_subsets(items, target):
    ways = [1] + [0] * target
    for item in items:
        for total in range(target, item - 1, -1):
            ways[total] += ways[total - item]
    return ways[target]
