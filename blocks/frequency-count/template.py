from collections import Counter


def same_items(first: list[int], second: list[int]) -> bool:
    surplus = Counter(first)
    for item in second:
        surplus[item] -= 1
    # A count below 0 is an extra in second, so it fails too.
    return not any(surplus.values())
