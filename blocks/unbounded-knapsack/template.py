def fewest_items(items, target):
    unreachable = target + 1
    fewest = [0] + [unreachable] * target
    for item in items:
        for amount in range(item, target + 1):
            fewest[amount] = min(fewest[amount], fewest[amount - item] + 1)
    return -1 if fewest[target] == unreachable else fewest[target]
