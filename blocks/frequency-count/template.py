def same_items(first, second):
    surplus = Counter(first)
    for item in second:
        surplus[item] -= 1
    return not any(surplus.values())
