def merge_sort(items: list[int]) -> list[int]:
    if len(items) <= 1:
        return items
    half = len(items) // 2
    left, right = merge_sort(items[:half]), merge_sort(items[half:])
    merged, i = [], 0
    for item in right:
        # Both halves are sorted, so i never has to go back.
        while i < len(left) and left[i] <= item:
            merged.append(left[i])
            i += 1
        merged.append(item)
    return merged + left[i:]
