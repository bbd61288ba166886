def fewest_items(items: list[int], target: int) -> int:
    unreachable = target + 1
    fewest = [0] + [unreachable] * target
    for item in items:
        # Going upwards lets an item be used again.
        for amount in range(item, target + 1):
            fewest[amount] = min(fewest[amount], fewest[amount - item] + 1)
    return -1 if fewest[target] == unreachable else fewest[target]
