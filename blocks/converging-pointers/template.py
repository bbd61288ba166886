def pair_with_sum(ordered: list[int], target: int) -> tuple[int, int] | None:
    left, right = 0, len(ordered) - 1
    while left < right:
        total = ordered[left] + ordered[right]
        if total == target:
            return left, right
        # An end that misses with its best partner has no other.
        if total < target:
            left += 1
        else:
            right -= 1
    return None
