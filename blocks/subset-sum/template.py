def count_subsets(items: list[int], target: int) -> int:
    ways = [1] + [0] * target
    for item in items:
        # Going downwards uses each item at most once.
        for total in range(target, item - 1, -1):
            ways[total] += ways[total - item]
    return ways[target]
