def merge_sort(items):
    if len(items) <= 1:
        return items
    half = len(items) // 2
    left, right = merge_sort(items[:half]), merge_sort(items[half:])
    merged, i = [], 0
    for item in right:
        while i < len(left) and left[i] <= item:
            merged.append(left[i])
            i += 1
        merged.append(item)
    return merged + left[i:]
